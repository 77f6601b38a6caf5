import { overlaps } from '../change/lines.ts';
import type { FileChange, Hunk } from '../change/types.ts';
import { rangeOf, type SgNode, treeOf } from '../code/tree.ts';

/** Splits a hunk into pieces of at most `limit` added and `limit` removed lines, cutting where least is open. */
export function splitHunk(file: FileChange, hunk: Hunk, limit: number): Hunk[] {
  if (Math.max(hunk.oldCount, hunk.newCount) <= limit) return [hunk];
  const oldSizes = pieceSizes(file, 'before', hunk.oldStart, hunk.oldCount, limit);
  const newSizes = pieceSizes(file, 'after', hunk.newStart, hunk.newCount, limit);
  let { oldStart, newStart } = hunk;
  return Array.from({ length: Math.max(oldSizes.length, newSizes.length) }, (_, index) => {
    const piece = { oldStart, oldCount: oldSizes[index] ?? 0, newStart, newCount: newSizes[index] ?? 0 };
    oldStart += piece.oldCount;
    newStart += piece.newCount;
    return piece;
  });
}

function pieceSizes(file: FileChange, side: 'before' | 'after', start: number, count: number, limit: number): number[] {
  const end = start + count;
  const tree = count > limit ? treeOf(file, side) : undefined;
  const depths = tree && openNodes(tree, start, end);
  const costOfCut = (line: number): number => {
    const [above = '', below = ''] = file[side].slice(line - 2, line);
    const depth = depths ? (depths.get(line) ?? 0) : indentationDepth(below);
    // A comment or decorator belongs with what follows it, and a blank line is a natural place to stop.
    return depth + (/^\s*(\/\/|\/?\*|#|@)/.test(above) ? 0.5 : 0) - (above.trim() === '' ? 0.25 : 0);
  };

  const sizes: number[] = [];
  let from = start;
  while (end - from > limit) {
    let best = from + limit;
    for (let line = best - 1; line >= from + Math.ceil(limit / 5); line--) {
      if (costOfCut(line) < costOfCut(best)) best = line;
    }
    sizes.push(best - from);
    from = best;
  }
  return [...sizes, end - from];
}

/** For each line, how many nodes a cut just above it would sever. */
function openNodes(root: SgNode, startLine: number, endLine: number): Map<number, number> {
  const depths = new Map<number, number>();
  const pending = root.namedChildren();
  for (let node = pending.pop(); node; node = pending.pop()) {
    const range = rangeOf(node);
    if (range.startLine === range.endLine || !overlaps(range, { startLine, endLine })) continue;
    for (let line = Math.max(range.startLine + 1, startLine); line <= Math.min(range.endLine, endLine); line++) {
      depths.set(line, (depths.get(line) ?? 0) + 1);
    }
    for (const child of node.namedChildren()) pending.push(child);
  }
  return depths;
}

function indentationDepth(line: string): number {
  if (line.trim() === '') return Infinity;
  const closesBlock = /^\s*([)}\]]|end\b|else\b|fi\b|done\b)/.test(line);
  return line.search(/\S/) + (closesBlock ? 2 : 0);
}
