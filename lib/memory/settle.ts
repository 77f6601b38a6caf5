import type { Change } from '../change/types.ts';
import { messageOf, UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import type { ReviewContext } from '../review/context.ts';
import type { Review } from '../review/types.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { oneLine } from '../text/words.ts';
import { checkedOutFiles } from './anchor.ts';
import { writeDetails } from './details.ts';
import { loadDismissals, reasonOf } from './dismissals.ts';
import { appendRecord, recentRecords } from './history.ts';
import { authorOf, branchOf, type ReviewRecord, recordOf } from './record.ts';
import { distinctFindings, folderOf, RECURRING_DAYS, recurrences, ruleAndFolder } from './recurring.ts';
import { closedFindings } from './resolved.ts';

/** Applies what the team and earlier reviews decided, and records the outcome. No fault in here stops a commit. */
export async function settle(unsettled: Review, changes: Change[], context: ReviewContext): Promise<Review> {
  const { repo, config, hook } = context;
  if (!repo) return unsettled;
  const review = { ...unsettled, notes: [...unsettled.notes] };
  await applyDismissals(review, repo);
  try {
    if (review.files.length > 0) await remember(review, changes, repo, context);
  } catch (error) {
    review.notes.push(`This review is missing from the history: ${messageOf(error)}.`);
  }
  if (hook === 'pre-commit' && config.merged.commit_trailer) {
    (await import('./outcome.ts')).leaveOutcome(repo, review, changes);
  }
  return review;
}

async function applyDismissals(review: Review, repo: Repository): Promise<void> {
  if (review.comments.length === 0) return;
  try {
    const dismissals = new Map((await loadDismissals(repo.root)).map((entry) => [entry.id, entry]));
    const dismissed: Review['dismissed'] = [];
    for (const comment of review.comments) {
      const dismissal = dismissals.get(comment.id);
      if (dismissal) dismissed.push({ ...comment, blocking: false, reason: await reasonOf(dismissal) });
    }
    review.dismissed = dismissed;
    review.comments = review.comments.filter((comment) => !dismissals.has(comment.id));
    review.verdict = review.comments.some((comment) => comment.blocking) ? 'block' : 'pass';
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    review.notes.push(`No dismissal was applied: ${oneLine(await maskSecrets(error.message))}`);
  }
}

async function remember(review: Review, changes: Change[], repo: Repository, context: ReviewContext): Promise<void> {
  const records = recentRecords(repo);
  const branch = branchOf(repo);
  const files = checkedOutFiles(changes, repo);
  // Another branch may lack the code without anyone having mended it.
  const onBranch = records.filter((record) => record.branch === branch);
  const { resolved, replaced } = await closedFindings(review, onBranch, files, context);
  review.resolved = resolved;

  const record = recordOf(review, { files, branch, author: await authorOf(review, changes, repo), replaced });
  review.notes.push(...recurrenceHint(record, records));
  appendRecord(repo, record);
  await writeDetails(repo, record, review);
}

/** At most one line, and only about something that this review found again. */
function recurrenceHint(record: ReviewRecord, earlier: ReviewRecord[]): string[] {
  if (record.findings.length === 0) return [];
  const reported = new Set(record.findings.map(ruleAndFolder));
  const habit = recurrences(distinctFindings([...earlier, record])).find(({ latest }) =>
    reported.has(ruleAndFolder(latest)),
  );
  if (!habit) return [];
  const { ruleId, path } = habit.latest;
  return [`Recurring: ${ruleId} has come up ${habit.count} times in ${folderOf(path)} within ${RECURRING_DAYS} days.`];
}
