import { hunkRange } from '../change/lines.ts';
import type { FileChange, LineRange } from '../change/types.ts';

/** The changed line that is closest to a fault, since a lost bracket or key often shows far from the edit. */
export function nearestChange(file: FileChange, faultLine: number): LineRange {
  const lines = file.hunks
    .map((hunk) => hunkRange(file, hunk))
    .map(({ startLine, endLine }) => Math.min(Math.max(faultLine, startLine), endLine));
  const [line = faultLine] = lines.sort((a, b) => Math.abs(a - faultLine) - Math.abs(b - faultLine));
  return { startLine: line, endLine: line };
}
