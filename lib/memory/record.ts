import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../change/types.ts';
import type { Hook } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import type { Comment, Review } from '../review/types.ts';
import { clip, oneLine, plural } from '../text/words.ts';
import { type Anchor, anchorOf, type CheckedOutFiles } from './anchor.ts';

export const HISTORY_VERSION = 1;

const MESSAGE_CHARACTERS = 160;

export type FindingName = Review['resolved'][number];

export interface RecordedFinding extends FindingName, Pick<Comment, 'layer' | 'severity' | 'blocking' | 'startLine'> {
  /** Absent where the reviewed code was not the checked-out code. */
  anchor?: Anchor;
}

/** One line of history.jsonl. It stays short, since hooks read it; code and transcripts go into the details. */
export interface ReviewRecord extends Pick<Review, 'label' | 'status' | 'verdict' | 'elapsedMs'> {
  version: typeof HISTORY_VERSION;
  /** Sorts by time. */
  id: string;
  time: string;
  hook?: Hook;
  branch?: string;
  author?: string;
  model?: string;
  files: number;
  findings: RecordedFinding[];
  dismissed: FindingName[];
  resolved: FindingName[];
  /** Ids of findings that an edit turned into new ones of the same rule, without mending them. */
  replaced: string[];
}

export interface Circumstances {
  files: CheckedOutFiles;
  branch?: string;
  author?: string;
  replaced: string[];
}

export function recordOf(review: Review, { files, branch, author, replaced }: Circumstances): ReviewRecord {
  const time = new Date().toISOString();
  return {
    version: HISTORY_VERSION,
    id: `${time.replace(/\D/g, '')}-${randomBytes(4).toString('hex')}`,
    time,
    label: review.label,
    hook: review.hook,
    branch,
    author,
    status: review.status,
    verdict: review.verdict,
    elapsedMs: review.elapsedMs,
    model: review.model?.name,
    files: review.files.length,
    findings: review.comments.map((comment) => {
      const { layer, severity, blocking, startLine } = comment;
      const file = comment.commit ? undefined : files.get(comment.path)?.file;
      return { ...nameOf(comment), layer, severity, blocking, startLine, anchor: file && anchorOf(file, comment) };
    }),
    dismissed: review.dismissed.map(nameOf),
    resolved: review.resolved,
    replaced,
  };
}

export function nameOf({ id, path, ruleId, message }: FindingName): FindingName {
  return { id, path, ruleId, message: clip(oneLine(message), MESSAGE_CHARACTERS) };
}

export function kindOf(record: ReviewRecord): string {
  return record.hook ?? 'review';
}

/** To the minute, in UTC. */
export function shownTime({ time }: ReviewRecord): string {
  return time.slice(0, 16).replace('T', ' ');
}

export function factsOf(record: ReviewRecord): string[] {
  const { branch, author, files, model = 'rules alone' } = record;
  return [
    kindOf(record),
    branch ? `on ${branch}` : [],
    author ? `by ${author}` : [],
    plural(files, 'file'),
    model,
  ].flat();
}

/** Read from the file, which saves a process. Absent on a detached HEAD. */
export function branchOf(repo: Repository): string | undefined {
  const branch = /^ref: refs\/heads\/(.+)/.exec(readFileSync(join(repo.gitDir, 'HEAD'), 'utf8'))?.[1];
  // A repository that keeps its refs in a reftable has this stand-in.
  return branch === '.invalid' ? undefined : branch;
}

/** Git tells a commit hook the author. Elsewhere it takes a process, which only a review with findings is worth. */
export async function authorOf(review: Review, changes: Change[], repo: Repository): Promise<string | undefined> {
  const commit = changes.at(-1)?.commits.at(-1);
  if (!commit && process.env.GIT_AUTHOR_NAME) return process.env.GIT_AUTHOR_NAME;
  if (review.comments.length === 0) return undefined;
  const question = commit ? ['rev-list', '--max-count=1', '--format=%aN', commit, '--'] : ['config', 'user.name'];
  return (await repo.gitLines(question, { okExitCodes: [1] })).at(-1);
}
