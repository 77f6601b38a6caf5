import { toJsonText } from '../report/json.ts';
import type { Paint } from '../report/paint.ts';
import { listSome, plural, printable, seconds } from '../text/words.ts';
import type { Breakdown, Count, Stats, Waits } from './stats.ts';

const SCHEMA_VERSION = 1;
const SHOWN_ROWS = 10;
const SHOWN_RULES = 2;

export function percent(part: number, whole: number): string {
  return `${whole > 0 ? Math.round((100 * part) / whole) : 0}%`;
}

export function statsAsText(stats: Stats, since: Date, paint: Paint): string {
  const { reviews, blocked, incomplete } = stats;
  const period = `since ${since.toISOString().slice(0, 10)}`;
  const section = (title: string, rows: string[][]): string[] =>
    rows.length > 0 ? ['', paint('bold', title), ...table(rows)] : [];
  const summary = [
    `${plural(reviews, 'review')} ${period}: ${blocked} blocked (${percent(blocked, reviews)}), ${incomplete} incomplete`,
    `${plural(stats.findings, 'finding')}, ${stats.resolved} resolved`,
  ];
  const lines = [
    ...(reviews > 0 ? summary : [`No reviews ${period}.`]),
    ...section('Block rate and wait', stats.kinds.map(kindRow)),
    ...section('Rules', stats.rules.map(countRow)),
    ...section('By folder', stats.folders.map(breakdownRow)),
    ...section('By author', stats.authors.map(breakdownRow)),
    ...section('Most often dismissed', stats.dismissedRules.map(countRow)),
  ];
  return `${lines.join('\n')}\n`;
}

function kindRow({ name, reviews, blocked, waits }: Stats['kinds'][number]): string[] {
  const times = waits ? [`median ${seconds(waits.median)}`, `95% within ${seconds(waits.p95)}`] : [];
  return [String(reviews), name, `${percent(blocked, reviews)} blocked`, ...times];
}

function countRow({ count, name }: Count): string[] {
  return [String(count), name];
}

function breakdownRow(row: Breakdown): string[] {
  const rules = row.rules.map(({ name, count }) => `${name} ${count}`);
  return [...countRow(row), listSome(rules, SHOWN_RULES)];
}

/** The first column holds counts, and is set to the right. */
function table(rows: string[][]): string[] {
  const shown = rows.slice(0, SHOWN_ROWS).map((row) => row.map(printable));
  const width = (column: number): number => Math.max(...shown.map((row) => row[column]?.length ?? 0));
  const lines = shown.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padStart(width(0) + 2) : cell.padEnd(width(column)))).join('  '),
  );
  const more = rows.length > shown.length ? [`  and ${rows.length - shown.length} more`] : [];
  return [...lines.map((line) => line.trimEnd()), ...more];
}

export function statsAsJson(stats: Stats, since: Date): string {
  const outcomes = ({ reviews, blocked, waits }: { reviews: number; blocked: number; waits?: Waits }): object => ({
    reviews,
    blocked,
    block_rate: reviews > 0 ? Number((blocked / reviews).toFixed(3)) : null,
    wait_ms: waits ?? null,
  });
  return toJsonText({
    schema_version: SCHEMA_VERSION,
    since: since.toISOString(),
    ...outcomes(stats),
    incomplete: stats.incomplete,
    findings: stats.findings,
    resolved: stats.resolved,
    by_kind: stats.kinds.map((kind) => ({ name: kind.name, ...outcomes(kind) })),
    by_rule: stats.rules,
    by_folder: stats.folders,
    by_author: stats.authors,
    dismissed_by_rule: stats.dismissedRules,
  });
}
