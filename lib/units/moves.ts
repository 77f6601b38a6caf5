import { linesIn, overlaps } from '../change/lines.ts';
import type { Change, FileChange, Hunk } from '../change/types.ts';
import { functionsIn } from '../code/functions.ts';
import { treeOf } from '../code/tree.ts';

type Side = 'before' | 'after';

const flattened = new WeakMap<string[], string>();

/**
 * True if the hunk only brings or takes whole functions that stand unaltered on the other side of the change.
 * A moved statement is no pure move: its order matters.
 */
export function isPureMove(file: FileChange, hunk: Hunk, change: Change): boolean {
  return (
    holdsOnlyMovedFunctions(file, 'after', hunk.newStart, hunk.newCount, change) &&
    holdsOnlyMovedFunctions(file, 'before', hunk.oldStart, hunk.oldCount, change)
  );
}

function holdsOnlyMovedFunctions(file: FileChange, side: Side, start: number, count: number, change: Change): boolean {
  if (count === 0) return true;
  const tree = treeOf(file, side);
  if (!tree) return false;
  const range = { startLine: start, endLine: start + count - 1 };
  const otherSide = side === 'after' ? 'before' : 'after';
  const moved = functionsIn(tree, file.language).filter((span) => {
    // Git may slide a hunk by a line, to a closing brace that two functions share.
    const liesInHunk = overlaps(span, range) && span.startLine >= start - 1 && span.endLine <= range.endLine + 1;
    if (!span.name || !liesInHunk) return false;
    const text = flatten(linesIn(file[side], span));
    return change.files.some((other) => flatten(other[otherSide]).includes(text));
  });
  const isAccountedFor = (text: string, index: number): boolean =>
    /^\s*(}?$|\/\/|\/\*|\*[ /]|\*$|# )/.test(text) ||
    moved.some((span) => span.startLine <= start + index && start + index <= span.endLine);
  return moved.length > 0 && linesIn(file[side], range).every(isAccountedFor);
}

function flatten(lines: string[]): string {
  const text = flattened.get(lines) ?? `\n${lines.join('\n')}\n`;
  flattened.set(lines, text);
  return text;
}
