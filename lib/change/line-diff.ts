import { diffArrays } from 'diff';
import type { Hunk } from './types.ts';

/** Past this many edits a line diff takes seconds, and the whole run counts as replaced. */
const MAX_EDITS = 3000;

/** Whether every line outside the hunks is the same on both sides. */
export function accountsForChange(hunks: Hunk[], before: string[], after: string[]): boolean {
  const end = { oldStart: before.length + 1, oldCount: 0, newStart: after.length + 1, newCount: 0 };
  let oldLine = 1;
  let newLine = 1;
  for (const { oldStart, oldCount, newStart, newCount } of [...hunks, end]) {
    if (oldStart < oldLine || oldStart - oldLine !== newStart - newLine) return false;
    for (; oldLine < oldStart; oldLine++, newLine++) if (before[oldLine - 1] !== after[newLine - 1]) return false;
    oldLine += oldCount;
    newLine += newCount;
  }
  return true;
}

/** The parts of a hunk whose text differs. Git compares bytes, to which a new line ending or encoding is a change. */
export function narrow(hunk: Hunk, before: string[], after: string[]): Hunk[] {
  const removed = before.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldCount);
  const added = after.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newCount);
  const hunks: Hunk[] = [];
  let oldAt = 0;
  let newAt = 0;
  for (const [oldKept, newKept] of [...keptLines(removed, added), [removed.length, added.length] as const]) {
    if (oldKept > oldAt || newKept > newAt) {
      const counts = { oldCount: oldKept - oldAt, newCount: newKept - newAt };
      hunks.push({ oldStart: hunk.oldStart + oldAt, newStart: hunk.newStart + newAt, ...counts });
    }
    oldAt = oldKept + 1;
    newAt = newKept + 1;
  }
  return hunks;
}

/** Where each line that stays is, on either side. */
function keptLines(removed: string[], added: string[]): [number, number][] {
  if (removed.length === 0 || added.length === 0) return [];
  // A line that only one side has cannot stay. Leaving those out keeps even a large rewrite within MAX_EDITS.
  const olds = indexesOfShared(removed, added);
  const news = indexesOfShared(added, removed);
  const parts = diffArrays(olds, news, {
    comparator: (oldAt, newAt) => removed[oldAt] === added[newAt],
    maxEditLength: MAX_EDITS,
  });
  const kept: [number, number][] = [];
  let position = 0;
  for (const part of parts ?? []) {
    if (part.added) continue;
    if (part.removed) position += part.count;
    else for (const newAt of part.value) kept.push([olds[position++] ?? 0, newAt]);
  }
  return kept;
}

function indexesOfShared(lines: string[], others: string[]): number[] {
  const known = new Set(others);
  return lines.flatMap((line, index) => (known.has(line) ? index : []));
}
