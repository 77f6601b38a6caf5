import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../change/types.ts';
import type { Repository } from '../git/repository.ts';
import { countBySeverity } from '../report/summary.ts';
import { isIncomplete } from '../review/review.ts';
import type { Review } from '../review/types.ts';
import { readState, tryWriteState } from '../store/state-file.ts';
import { digestOf } from '../text/digest.ts';

/** What the pre-commit hook leaves for the commit-msg hook, which is another process. */
export interface Outcome {
  word: 'passed' | 'blocked' | 'incomplete' | 'not reviewed' | 'nothing to review';
  facts: string[];
}

export function leaveOutcome(repo: Repository, review: Review, changes: Change[]): void {
  const facts = [
    countBySeverity(review.comments),
    ...(review.dismissed.length > 0 ? [`${review.dismissed.length} dismissed`] : []),
    review.model?.name ?? 'rules alone',
  ];
  tryWriteState(fileOf(repo), { content: fingerprint(repo, changes), outcome: { word: wordFor(review), facts } });
}

/** The outcome of the review of exactly this change, if there was one. It serves one commit. */
export function takeOutcome(repo: Repository, change: Change): Outcome | undefined {
  const isCurrent = ({ content }: { content: string }): boolean => content === fingerprint(repo, [change]);
  const left = readState<{ content: string; outcome: Outcome }>(fileOf(repo), isCurrent);
  rmSync(fileOf(repo), { force: true });
  return left?.outcome;
}

function wordFor(review: Review): Outcome['word'] {
  if (review.verdict === 'block') return 'blocked';
  if (isIncomplete(review)) return 'incomplete';
  return review.status === 'skipped' ? 'nothing to review' : 'passed';
}

function fingerprint(repo: Repository, changes: Change[]): string {
  const files = changes.flatMap((change) => change.files);
  return digestOf(
    repo.head,
    files.map(({ path, status, after }) => digestOf(path, status, after)),
  );
}

/** Each worktree has its own index, and so its own outcome. */
function fileOf(repo: Repository): string {
  return join(repo.gitDir, 'ocr-hooks', 'outcome.json');
}
