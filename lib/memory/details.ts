import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Repository } from '../git/repository.ts';
import type { Comment, Review, Transcript } from '../review/types.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { readState, writeState } from '../store/state-file.ts';
import { areTexts } from './history.ts';
import type { ReviewRecord } from './record.ts';

const KEPT_REVIEWS = 1000;

/** What `explain`, `fix` and `report` need of one review, besides its line in the history. */
export interface Details extends Pick<Review, 'comments' | 'dismissed' | 'transcripts' | 'model'> {
  skipped: Review['files'];
}

/** A clean review by rules alone has no details, and costs no file. */
export async function writeDetails(repo: Repository, record: ReviewRecord, review: Review): Promise<void> {
  const { comments, dismissed, model } = review;
  const transcripts = await Promise.all(review.transcripts.map(masked));
  const skipped = review.files.filter((file) => file.state === 'skipped');
  if (comments.length + dismissed.length + transcripts.length + skipped.length === 0) return;
  writeState(fileOf(repo, record), { comments, dismissed, transcripts, model, skipped } satisfies Details);
  const oldest = readdirSync(folderOf(repo)).sort().slice(0, -KEPT_REVIEWS);
  for (const name of oldest) rmSync(join(folderOf(repo), name), { force: true });
}

export function readDetails(repo: Repository, record: ReviewRecord): Details | undefined {
  return readState(fileOf(repo, record), isWhole);
}

function isWhole({ comments, dismissed, transcripts, skipped }: Details): boolean {
  return (
    [...comments, ...dismissed].every(({ path, message, code, frame, evidence }) =>
      areTexts(path, message, code, ...frame.lines, ...evidence),
    ) &&
    transcripts.every(({ steps }) => steps.every(({ text }) => areTexts(text))) &&
    skipped.every(({ path }) => areTexts(path))
  );
}

/** The agent's run over the lines nearest to its finding, which may stand just beside them. */
export function transcriptOf(comment: Comment, { transcripts }: Details): Transcript | undefined {
  if (comment.layer !== 'agent') return undefined;
  const distance = (run: Transcript): number =>
    Math.max(0, run.startLine - comment.endLine, comment.startLine - run.endLine);
  return transcripts.filter(({ path }) => path === comment.path).sort((a, b) => distance(a) - distance(b))[0];
}

/** Transcripts do not pass the gate, which masks everything else that is stored. */
async function masked(transcript: Transcript): Promise<Transcript> {
  const steps = transcript.steps.map(async (step) => ({ ...step, text: await maskSecrets(step.text) }));
  return { ...transcript, steps: await Promise.all(steps) };
}

function folderOf(repo: Repository): string {
  return join(repo.stateDir, 'reviews');
}

function fileOf(repo: Repository, record: ReviewRecord): string {
  return join(folderOf(repo), `${basename(record.id)}.json`);
}
