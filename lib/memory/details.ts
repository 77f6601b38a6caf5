import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Repository } from '../git/repository.ts';
import type { Review } from '../review/types.ts';
import { readState, writeState } from '../store/state-file.ts';
import type { ReviewRecord } from './record.ts';

const KEPT_REVIEWS = 1000;

/** What `explain`, `fix` and `report` need of one review, besides its line in the history. */
export interface Details extends Pick<Review, 'comments' | 'dismissed' | 'transcripts' | 'model'> {
  skipped: Review['files'];
}

/** A clean review by rules alone has no details, and costs no file. */
export function writeDetails(repo: Repository, record: ReviewRecord, review: Review): void {
  const { comments, dismissed, transcripts, model } = review;
  const skipped = review.files.filter((file) => file.state === 'skipped');
  if (comments.length + dismissed.length + transcripts.length + skipped.length === 0) return;
  writeState(fileOf(repo, record), { comments, dismissed, transcripts, model, skipped } satisfies Details);
  const oldest = readdirSync(folderOf(repo)).sort().slice(0, -KEPT_REVIEWS);
  for (const name of oldest) rmSync(join(folderOf(repo), name), { force: true });
}

export function readDetails(repo: Repository, record: ReviewRecord): Details | undefined {
  return readState<Details>(fileOf(repo, record), ({ comments, dismissed, transcripts, skipped }) =>
    [comments, dismissed, transcripts, skipped].every(Array.isArray),
  );
}

function folderOf(repo: Repository): string {
  return join(repo.stateDir, 'reviews');
}

function fileOf(repo: Repository, record: ReviewRecord): string {
  return join(folderOf(repo), `${basename(record.id)}.json`);
}
