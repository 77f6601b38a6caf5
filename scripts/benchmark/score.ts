import { overlaps } from '../../lib/change/lines.ts';
import { type Case, defectRanges } from './cases.ts';
import { median } from './median.ts';
import type { Outcome, ReviewComment } from './results.ts';

/** A comment finds a bug when it lies within this many lines of the defect. */
const SLACK = 3;

export interface Trial {
  benchmarkCase: Case;
  outcome: Outcome;
}

export function findsBug(benchmarkCase: Case, { path, start_line, end_line }: ReviewComment): boolean {
  const place = { startLine: start_line, endLine: end_line };
  return (
    benchmarkCase.paths.includes(path) &&
    defectRanges(benchmarkCase).some(([startLine, endLine]) => overlaps({ startLine, endLine }, place, SLACK))
  );
}

export function verdictOf({ benchmarkCase, outcome: { comments } }: Trial): string {
  if (benchmarkCase.kind === 'bug')
    return comments.some((comment) => findsBug(benchmarkCase, comment)) ? 'found' : 'missed';
  if (comments.some((comment) => comment.blocking)) return 'blocked';
  return comments.length > 0 ? 'commented on' : 'quiet';
}

/** One row for the whole review, then one for each layer as if it had run alone. */
export function scoreTable(trials: Trial[]): string {
  const layers = new Set(trials.flatMap(({ outcome }) => Object.keys(outcome.byLayer)));
  const rows = [
    ['Layer', 'Bugs found', 'Clean commented on', 'Clean blocked', 'Tokens', 'Median time'],
    scoreRow('all', trials),
    ...[...layers].map((layer) =>
      scoreRow(
        layer,
        trials.map((trial) => onlyLayer(trial, layer)),
      ),
    ),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join('  '),
  );
  const incomplete = trials.filter(({ outcome }) => !['complete', 'success', 'skipped'].includes(outcome.status));
  return [...lines, `Incomplete reviews: ${incomplete.length} of ${trials.length}`].join('\n');
}

function onlyLayer({ benchmarkCase, outcome }: Trial, layer: string): Trial {
  const { tokens = 0, elapsed_ms: ms = 0 } = outcome.byLayer[layer] ?? {};
  const comments = outcome.comments.filter((comment) => comment.layer === layer);
  return { benchmarkCase, outcome: { ...outcome, comments, tokens, ms } };
}

function scoreRow(label: string, trials: Trial[]): string[] {
  const share = (kind: Case['kind'], ...counted: string[]): string => {
    const verdicts = trials.filter(({ benchmarkCase }) => benchmarkCase.kind === kind).map(verdictOf);
    return `${verdicts.filter((verdict) => counted.includes(verdict)).length} of ${verdicts.length}`;
  };
  const outcomes = trials.map(({ outcome }) => outcome);
  const tokens = outcomes.reduce((sum, outcome) => sum + (outcome.tokens ?? 0), 0).toLocaleString('en-US');
  return [
    label,
    share('bug', 'found'),
    share('clean', 'commented on', 'blocked'),
    share('clean', 'blocked'),
    outcomes.every((outcome) => outcome.tokens !== undefined) ? tokens : `at least ${tokens}`,
    `${Math.round(median(outcomes.map((outcome) => outcome.ms))).toLocaleString('en-US')} ms`,
  ];
}

/** The median, over the cases, of one reviewer's time as a multiple of another's. */
export function timeRatio(trials: Trial[], yardstick: Trial[]): number {
  const pairs = yardstick.map(({ outcome }, index) => ({ ms: trials[index]?.outcome.ms ?? 0, against: outcome.ms }));
  return median(pairs.filter(({ against }) => against > 0).map(({ ms, against }) => ms / against));
}
