import type { FileChange, Hunk, LineRange } from './types.ts';

export function addedText(file: FileChange, hunk: Hunk): string[] {
  return file.after.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newCount);
}

export function removedText(file: FileChange, hunk: Hunk): string[] {
  return file.before.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldCount);
}

export function addedLineNumbers(hunks: Hunk[]): number[] {
  return hunks.flatMap((hunk) => Array.from({ length: hunk.newCount }, (_, offset) => hunk.newStart + offset));
}

export function changedLineCount(hunks: Hunk[]): number {
  return hunks.reduce((sum, hunk) => sum + hunk.oldCount + hunk.newCount, 0);
}

/** A hunk's lines in the new file. A deletion stands at the nearest surviving line. */
export function hunkRange(file: FileChange, hunk: Hunk): LineRange {
  if (hunk.newCount > 0) return { startLine: hunk.newStart, endLine: hunk.newStart + hunk.newCount - 1 };
  const line = Math.max(1, Math.min(hunk.newStart, file.after.length));
  return { startLine: line, endLine: line };
}

/** A hunk's lines in the old file. For an insertion, it ends before it starts. */
export function removedRange({ oldStart, oldCount }: Hunk): LineRange {
  return { startLine: oldStart, endLine: oldStart + oldCount - 1 };
}

export function overlaps(a: LineRange, b: LineRange, slack = 0): boolean {
  return a.startLine <= b.endLine + slack && b.startLine <= a.endLine + slack;
}

export function touchesChange(file: FileChange, range: LineRange): boolean {
  return file.hunks.some((hunk) => overlaps(hunkRange(file, hunk), range));
}

export function linesIn(lines: string[], range: LineRange): string[] {
  return lines.slice(range.startLine - 1, range.endLine);
}

export function wholeFileHunks(before: string[], after: string[]): Hunk[] {
  if (before.length + after.length === 0) return [];
  return [{ oldStart: 1, oldCount: before.length, newStart: 1, newCount: after.length }];
}
