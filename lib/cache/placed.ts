import type { Unit } from '../change/types.ts';
import type { Finding } from '../review/types.ts';

/** A finding whose lines count from one of its unit's hunks, so that it holds wherever the code moves. */
export type Placed = Omit<Finding, 'file'> & { hunk: number };

export function toPlaced({ file: _file, ...finding }: Finding, { hunks }: Unit): Placed {
  const distances = hunks.map(({ newStart, newCount }) =>
    Math.max(newStart - finding.startLine, finding.startLine - (newStart + newCount), 0),
  );
  const hunk = distances.indexOf(Math.min(...distances));
  const origin = hunks[hunk]?.newStart ?? 0;
  return { ...finding, hunk, startLine: finding.startLine - origin, endLine: finding.endLine - origin };
}

export function fromPlaced({ hunk, ...finding }: Placed, { file, hunks }: Unit): Finding {
  const origin = hunks[hunk]?.newStart ?? 0;
  return { ...finding, file, startLine: finding.startLine + origin, endLine: finding.endLine + origin };
}

export function arePlaced(entries: Placed[]): boolean {
  return entries.every(
    ({ message, evidence, startLine }) => message && Array.isArray(evidence) && Number.isInteger(startLine),
  );
}
