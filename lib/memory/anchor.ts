import type { Change, FileChange, LineRange } from '../change/types.ts';
import type { Repository } from '../git/repository.ts';
import { findingId } from '../review/gate.ts';
import type { Finding } from '../review/types.ts';
import { digestOf } from '../text/digest.ts';
import type { FindingName } from './record.ts';

/** Enough to know a finding's code again in a later version of its file, without storing the code. */
export interface Anchor {
  lines: number;
  /** Of the first line, trimmed. It spares hashing every line of a file. */
  width: number;
  /** Digests of the file's two versions. */
  before: string;
  after: string;
}

export type CheckedOutFiles = Map<string, { file: FileChange; change: Change }>;

const digests = new WeakMap<string[], string>();

/** A review of an old commit, or of a patch from elsewhere, says nothing of the code that the person works on. */
export function checkedOutFiles(changes: Change[], repo: Repository): CheckedOutFiles {
  return new Map(
    changes
      .filter((change) => change.snapshot.head === repo.head)
      .flatMap((change) => change.files.map((file) => [file.path, { file, change }] as const))
      .filter(([, { file }]) => !file.fragmentary && !file.unread),
  );
}

export function anchorOf(file: FileChange, { startLine, endLine }: LineRange): Anchor {
  return {
    lines: endLine - startLine + 1,
    width: file.after[startLine - 1]?.trim().length ?? 0,
    before: digestOfLines(file.before),
    after: digestOfLines(file.after),
  };
}

export function digestOfLines(lines: string[]): string {
  const digest = digests.get(lines) ?? digestOf(lines).slice(0, 8);
  digests.set(lines, digest);
  return digest;
}

/** Wherever `lines` hold the code that the finding was about. */
export function placesOf(
  { id, path, ruleId }: FindingName,
  size: Pick<Anchor, 'lines'> & Partial<Anchor>,
  lines: string[],
): LineRange[] {
  const file = { path, after: lines };
  return lines.flatMap((line, index) => {
    if (size.width !== undefined && line.trim().length !== size.width) return [];
    const range = { startLine: index + 1, endLine: index + size.lines };
    return findingId({ ruleId, file, ...range } as Finding) === id ? [range] : [];
  });
}
