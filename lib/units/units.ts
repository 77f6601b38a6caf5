import { hunkRange } from '../change/lines.ts';
import type { Change, FileChange, Hunk, Unit } from '../change/types.ts';
import { enclosingFunction, type FunctionSpan } from '../code/functions.ts';
import { treeOf } from '../code/tree.ts';
import { contextFor } from './context.ts';
import { isCosmetic } from './cosmetic.ts';
import { onlyImports } from './imports.ts';
import { isPureMove } from './moves.ts';
import { splitHunk } from './split.ts';

interface Cluster {
  hunks: Hunk[];
  span?: FunctionSpan;
}

/** Outside a function, hunks this close are read together. */
const NEAR_LINES = 10;

/** The units that are worth a model's time. */
export function unitsOf(file: FileChange, change: Change, limit: number): Unit[] {
  const worthReading = (hunk: Hunk): boolean => !isCosmetic(file, hunk) && !isPureMove(file, hunk, change);
  const units = clusterHunks(file, file.hunks, limit).filter((unit) => unit.hunks.some(worthReading));
  // Imports say little apart from the code that uses them.
  const withCode = units.filter((unit) => !unit.hunks.every((hunk) => onlyImports(file, hunk)));
  return withCode.length > 0 ? withCode : units;
}

/** One unit to a function, so that its review can be used again whatever else changes in the file. */
export function clusterHunks(file: FileChange, hunks: Hunk[], limit: number): Unit[] {
  const tree = treeOf(file);
  const clusters: Cluster[] = [];
  for (const hunk of hunks.flatMap((whole) => splitHunk(file, whole, limit))) {
    const span = tree && enclosingFunction(tree, file.language, surroundingsOf(file, hunk));
    const last = clusters.at(-1);
    if (last && last.span === span && canJoin(last, hunk, limit)) last.hunks.push(hunk);
    else clusters.push({ hunks: [hunk], span });
  }
  return clusters.map((cluster) => toUnit(file, cluster));
}

/** A deletion lies in a function only if the lines on both sides of it do. */
function surroundingsOf(file: FileChange, hunk: Hunk): { startLine: number; endLine: number } {
  const range = hunkRange(file, hunk);
  return hunk.newCount > 0 ? range : { ...range, startLine: Math.max(1, hunk.newStart - 1) };
}

function canJoin({ hunks, span }: Cluster, hunk: Hunk, limit: number): boolean {
  const total = (count: 'oldCount' | 'newCount'): number => hunks.reduce((sum, each) => sum + each[count], hunk[count]);
  const isNear = hunks.some((each) => hunk.newStart - (each.newStart + each.newCount) <= NEAR_LINES);
  return (span !== undefined || isNear) && total('oldCount') <= limit && total('newCount') <= limit;
}

function toUnit(file: FileChange, { hunks, span }: Cluster): Unit {
  const ranges = hunks.map((hunk) => hunkRange(file, hunk));
  return {
    file,
    hunks,
    context: contextFor(file, hunks, span),
    functionName: span?.name,
    startLine: Math.min(...ranges.map((range) => range.startLine)),
    endLine: Math.max(...ranges.map((range) => range.endLine)),
  };
}
