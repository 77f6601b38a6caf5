import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { touchesChange } from '../change/lines.ts';
import type { Change, FileChange } from '../change/types.ts';
import type { ReviewContext } from '../review/context.ts';
import { findingId } from '../review/gate.ts';
import type { Review } from '../review/types.ts';
import { runRules } from '../rules/run.ts';
import { decode, splitLines } from '../text/decode.ts';
import { type Anchor, type CheckedOutFiles, digestOfLines, placesOf } from './anchor.ts';
import { type FindingName, nameOf, type RecordedFinding, type ReviewRecord } from './record.ts';

interface OpenFinding extends RecordedFinding {
  anchor: Anchor;
  /** Of the review that last reported it. */
  label: string;
}

export interface Closed {
  resolved: FindingName[];
  replaced: string[];
}

/** Which of the findings that `records` left open are gone now, and whether they were mended or only reworded. */
export async function closedFindings(
  review: Review,
  records: ReviewRecord[],
  files: CheckedOutFiles,
  context: ReviewContext,
): Promise<Closed> {
  const open = openFindings(records, files);
  const reported = [...review.comments, ...review.dismissed];
  const newcomers = reported.filter((comment) => !open.has(comment.id));
  for (const { id } of reported) open.delete(id);

  const closed: Closed = { resolved: [], replaced: [] };
  for (const finding of open.values()) {
    const place = files.get(finding.path);
    if (!place || !wasEdited(finding, place.file) || lingersOnDisk(finding, review, context)) continue;
    if (!(await wasReviewedAgain(finding, place, review, context))) continue;
    const heir = newcomers.findIndex(({ path, ruleId }) => path === finding.path && ruleId === finding.ruleId);
    if (heir < 0) closed.resolved.push(nameOf(finding));
    else {
      closed.replaced.push(finding.id);
      newcomers.splice(heir, 1);
    }
  }
  return closed;
}

function openFindings(records: ReviewRecord[], files: CheckedOutFiles): Map<string, OpenFinding> {
  const open = new Map<string, OpenFinding>();
  for (const { label, findings, resolved, dismissed, replaced } of records) {
    for (const { id } of [...resolved, ...dismissed]) open.delete(id);
    for (const id of replaced) open.delete(id);
    for (const finding of findings) {
      if (finding.anchor && files.has(finding.path))
        open.set(finding.id, { ...finding, anchor: finding.anchor, label });
    }
  }
  return open;
}

/** Old code is never reported, so a finding's absence means something only if this change covers its lines. */
function wasEdited(finding: OpenFinding, file: FileChange): boolean {
  const { anchor } = finding;
  if (anchor.after === digestOfLines(file.after)) return false;
  if (anchor.before === digestOfLines(file.before)) return true;
  const [earlier, now] = [placesOf(finding, anchor, file.before), placesOf(finding, anchor, file.after)];
  return earlier.length > 0 && now.every((range) => touchesChange(file, range));
}

/** What was found in unstaged work is missing from a review of the index, and not mended for that. */
function lingersOnDisk(finding: OpenFinding, review: Review, { repo }: ReviewContext): boolean {
  if (!repo || finding.label === review.label || !['working tree', finding.path].includes(finding.label)) return false;
  const file = join(repo.root, finding.path);
  const lines = statSync(file, { throwIfNoEntry: false })?.isFile() ? splitLines(decode(readFileSync(file))) : [];
  return placesOf(finding, finding.anchor, lines).length > 0;
}

async function wasReviewedAgain(
  finding: OpenFinding,
  { file, change }: { file: FileChange; change: Change },
  review: Review,
  { rules, config, repo }: ReviewContext,
): Promise<boolean> {
  const outcome = review.files.find(({ path }) => path === file.path);
  const modelJudged = review.model !== undefined && review.model.trust !== 'none';
  if (!outcome || outcome.state === 'excluded') return false;
  if (finding.layer !== 'rules') {
    const ran = finding.layer === 'agent' ? modelJudged : review.model !== undefined && review.settings.slip_check;
    return ran && outcome.state === 'reviewed' && outcome.units > 0;
  }
  const rule = rules.find(({ id }) => id === finding.ruleId);
  if (!rule) return false;
  if (outcome.state === 'reviewed' && (!rule.ask || modelJudged)) return true;
  // The file may have been skipped by the model alone. Running the one rule again settles it.
  const { findings, questions, failures } = await runRules([rule], { file, change, config, root: repo?.root });
  const matches = [...findings, ...questions.map((question) => question.finding)];
  return failures.length === 0 && !matches.some((match) => findingId(match) === finding.id);
}
