import { isProse } from '../change/file-kind.ts';
import type { FileChange } from '../change/types.ts';
import { UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { pathsByReason } from '../report/summary.ts';
import { NO_PROGRESS, type ReviewContext } from '../review/context.ts';
import { isIncomplete, reviewChanges } from '../review/review.ts';
import type { Comment } from '../review/types.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { commitChange } from '../sources/commits.ts';
import { listSome } from '../text/words.ts';

export interface PastCommit {
  id: string;
  subject: string;
}

export interface ReplayedCommit extends PastCommit {
  verdict: 'pass' | 'block';
  touchesSource: boolean;
  comments: Comment[];
  /** What was not reviewed, and why. */
  gaps: string[];
}

const NOT_CODE = ['json', 'yaml', 'toml', 'xml', 'html', 'css', 'dockerfile', 'other'];
const SHOWN_PATHS = 3;

/** Newest first. Merges are left out, since their changes are those of the commits that they bring in. */
export async function lastCommits(repo: Repository, tip: string, count: number): Promise<PastCommit[]> {
  const lines = await repo.gitLines(['rev-list', '--no-merges', `--max-count=${count}`, '--format=%H %s', tip, '--']);
  return lines
    .filter((line) => !line.startsWith('commit '))
    .map((line) => ({ id: line.slice(0, line.indexOf(' ')), subject: line.slice(line.indexOf(' ') + 1) }));
}

/** Reviews a past commit under a deadline of its own. Nothing goes into the history of reviews. */
export async function replayCommit(
  repo: Repository,
  past: PastCommit,
  context: ReviewContext,
): Promise<ReplayedCommit> {
  const commit = { id: past.id, subject: await maskSecrets(past.subject) };
  const startedAt = performance.now();
  const change = await commitChange(repo, commit.id).catch((error: unknown) => {
    if (error instanceof UserError) return error;
    throw error;
  });
  // The oldest commit of a shallow clone has no parent to compare with; the others can still be replayed.
  if (change instanceof UserError) {
    return { ...commit, verdict: 'pass', touchesSource: false, comments: [], gaps: [change.message] };
  }
  const review = await reviewChanges([change], { ...context, progress: NO_PROGRESS, startedAt });
  const skipped = Array.from(
    pathsByReason(review, 'skipped'),
    ([reason, paths]) => `${listSome(paths, SHOWN_PATHS)}: ${reason}`,
  );
  return {
    ...commit,
    verdict: review.verdict,
    touchesSource: change.files.some(isSource),
    comments: review.comments,
    gaps: isIncomplete(review) ? [...skipped, ...review.notes] : [],
  };
}

export function isSource(file: FileChange): boolean {
  return !file.isTest && !isProse(file.language) && !NOT_CODE.includes(file.language);
}
