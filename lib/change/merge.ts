import { unreadFile } from './file-change.ts';
import { addedLineNumbers } from './lines.ts';
import type { FileChange, Hunk } from './types.ts';

/** Of a merge's changes against one parent, those that are also changes against another. */
export function keepShared(files: FileChange[], others: FileChange[]): FileChange[] {
  const byPath = new Map(others.map((file) => [file.path, file]));
  return files.flatMap((file) => {
    const other = byPath.get(file.path);
    if (!other) return [];
    return other.unread ? unreadFile(file, other.unread) : { ...file, hunks: sharedHunks(file.hunks, other.hunks) };
  });
}

function sharedHunks(hunks: Hunk[], others: Hunk[]): Hunk[] {
  const added = new Set(addedLineNumbers(others));
  const gaps = new Set(others.filter((hunk) => hunk.oldCount > 0).map((hunk) => hunk.newStart));
  return hunks.flatMap((hunk) => {
    if (hunk.newCount === 0) return gaps.has(hunk.newStart) ? [hunk] : [];
    const runs: Hunk[] = [];
    for (const line of addedLineNumbers([hunk]).filter((number) => added.has(number))) {
      const last = runs.at(-1);
      if (last && last.newStart + last.newCount === line) last.newCount++;
      else runs.push({ oldStart: hunk.oldStart, oldCount: last ? 0 : hunk.oldCount, newStart: line, newCount: 1 });
    }
    return runs;
  });
}
