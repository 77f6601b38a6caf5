import { isBinary, splitLines } from '../text/decode.ts';
import { isTestPath, languageOf } from './file-kind.ts';
import { accountsForChange, narrow } from './line-diff.ts';
import { wholeFileHunks } from './lines.ts';
import type { FileChange, Hunk, Omission } from './types.ts';

export type FileName = Pick<FileChange, 'path' | 'oldPath' | 'status'>;

/** The whole of a pointer, so that its first line alone cannot hide a file. */
const LFS_POINTER = /^version https:\/\/git-lfs\.\S+\r?\n(ext-.*\r?\n)*oid sha256:\w+\r?\nsize \d+\s*$/;

export function unreadFile({ path, oldPath, status }: FileName, unread?: Omission): FileChange {
  const kind = { language: languageOf(path), isTest: isTestPath(path) };
  return { path, oldPath, status, before: [], after: [], hunks: [], ...kind, unread };
}

/** A file that is named as text, and cannot be read, is a gap in the review. */
export function binaryFile(name: FileName, reason = 'not text; save it as UTF-8, or exclude it'): FileChange {
  const isExpected = name.status === 'deleted' || languageOf(name.path) === 'other';
  return unreadFile(name, isExpected ? { state: 'excluded', reason: 'binary' } : { state: 'skipped', reason });
}

/** Without git's hunks, or where they do not fit the two texts, the texts are compared here. */
export function fileChange(name: FileName, oldText: string, newText: string, gitHunks?: Hunk[]): FileChange {
  const text = name.status === 'deleted' ? oldText : newText;
  if (isBinary(text)) return binaryFile(name);
  if (LFS_POINTER.test(text)) return unreadFile(name, { state: 'excluded', reason: 'Git LFS content' });
  // A NUL between letters would hide a word from every rule.
  const before = splitLines(oldText.replaceAll('\0', ''));
  const after = splitLines(newText.replaceAll('\0', ''));
  const fit = gitHunks && hasSameEndings(oldText, newText) && accountsForChange(gitHunks, before, after);
  const hunks = (fit ? gitHunks : wholeFileHunks(before, after)).flatMap((hunk) => narrow(hunk, before, after));
  return { ...unreadFile(name), before, after, hunks };
}

/** When line endings change, git aligns the two versions by the wrong lines. */
function hasSameEndings(oldText: string, newText: string): boolean {
  return [/\r\n/, /(?<!\r)\n/].every((ending) => ending.test(oldText) === ending.test(newText));
}
