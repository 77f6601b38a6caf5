import { diffArrays } from 'diff';
import { isBinary, splitLines } from '../text/decode.ts';
import { isTestPath, languageOf } from './file-kind.ts';
import { wholeFileHunks } from './lines.ts';
import type { FileChange, Hunk, Omission } from './types.ts';

export type FileName = Pick<FileChange, 'path' | 'oldPath' | 'status'>;

/** Past this many edits a line diff takes seconds, and the whole run counts as replaced. */
const MAX_EDITS = 3000;

export function unreadFile({ path, oldPath, status }: FileName, unread?: Omission): FileChange {
  const kind = { language: languageOf(path), isTest: isTestPath(path) };
  return { path, oldPath, status, before: [], after: [], hunks: [], ...kind, unread };
}

/** Without git's hunks, the two texts are compared here. */
export function fileChange(name: FileName, oldText: string, newText: string, gitHunks?: Hunk[]): FileChange {
  if (isBinary(name.status === 'deleted' ? oldText : newText)) {
    return unreadFile(name, { state: 'excluded', reason: 'binary' });
  }
  if (/^version https:\/\/git-lfs\./.test(newText || oldText)) {
    return unreadFile(name, { state: 'excluded', reason: 'Git LFS content' });
  }
  const before = splitLines(oldText);
  const after = splitLines(newText);
  const hunks = (gitHunks ?? wholeFileHunks(before, after)).flatMap((hunk) => narrow(hunk, before, after));
  return { ...unreadFile(name), before, after, hunks };
}

/** Git compares bytes, so a new line ending or encoding makes old lines look added. Compare them again as text. */
function narrow(hunk: Hunk, before: string[], after: string[]): Hunk[] {
  const removed = before.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldCount);
  const added = after.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newCount);
  const known = new Set(removed);
  const sharesLines = added.some((line) => known.has(line));
  const parts = sharesLines ? diffArrays(removed, added, { maxEditLength: MAX_EDITS }) : undefined;
  if (!parts)
    return removed.length + added.length > 0 ? [{ ...hunk, oldCount: removed.length, newCount: added.length }] : [];

  let open: Hunk = { ...hunk, oldCount: 0, newCount: 0 };
  const hunks = [open];
  for (const part of parts) {
    if (part.added) open.newCount += part.count;
    else if (part.removed) open.oldCount += part.count;
    else {
      const oldStart = open.oldStart + open.oldCount + part.count;
      open = { oldStart, oldCount: 0, newStart: open.newStart + open.newCount + part.count, newCount: 0 };
      hunks.push(open);
    }
  }
  return hunks.filter(({ oldCount, newCount }) => oldCount + newCount > 0);
}
