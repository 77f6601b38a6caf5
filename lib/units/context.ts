import type { FileChange, Hunk, LineRange } from '../change/types.ts';
import type { FunctionSpan } from '../code/functions.ts';

const WHOLE_FUNCTION_LINES = 40;
const MARGIN_IN_FUNCTION = 12;
const MARGIN_ELSEWHERE = 6;
const SIGNATURE_LINES = 4;

/** The enclosing function; of a long one, its signature and the lines near the hunks. */
export function contextFor(file: FileChange, hunks: Hunk[], span: FunctionSpan | undefined): LineRange[] {
  if (!span) return linesAround(file, hunks, MARGIN_ELSEWHERE);
  const { startLine, endLine } = span;
  if (endLine - startLine < WHOLE_FUNCTION_LINES) {
    return joinRanges([{ startLine, endLine }, ...linesAround(file, hunks, 0)]);
  }
  const bodyLine = (span.node.field('body')?.range().start.line ?? 0) + 1;
  const signature = { startLine, endLine: Math.max(startLine, Math.min(bodyLine, startLine + SIGNATURE_LINES - 1)) };
  const near = linesAround(file, hunks, MARGIN_IN_FUNCTION).map((range) => ({
    startLine: Math.max(range.startLine, startLine),
    endLine: Math.min(range.endLine, endLine),
  }));
  return joinRanges([signature, ...near, ...linesAround(file, hunks, 0)]);
}

/** Around a deletion with no margin, the range is empty: it ends on the line before it starts. */
export function linesAround(file: FileChange, hunks: Hunk[], margin: number): LineRange[] {
  return joinRanges(
    hunks.map(({ newStart, newCount }) => ({
      startLine: Math.max(1, newStart - margin),
      endLine: Math.min(file.after.length, newStart + newCount - 1 + margin),
    })),
  );
}

function joinRanges(ranges: LineRange[]): LineRange[] {
  const joined: LineRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = joined.at(-1);
    if (last && range.startLine <= last.endLine + 1) last.endLine = Math.max(last.endLine, range.endLine);
    else joined.push({ ...range });
  }
  return joined;
}
