import { groupBy } from '../analysis/groups.ts';
import type { Dismissal } from './dismissals.ts';
import { kindOf, type ReviewRecord } from './record.ts';
import { distinctFindings, folderOf, type Sighting } from './recurring.ts';

export interface Count {
  name: string;
  count: number;
}

/** A folder or an author, with the rules that came up there. */
export interface Breakdown extends Count {
  rules: Count[];
}

export interface Waits {
  median: number;
  p95: number;
  max: number;
}

export interface Stats {
  reviews: number;
  blocked: number;
  incomplete: number;
  /** Absent without reviews. */
  waits?: Waits;
  kinds: { name: string; reviews: number; blocked: number; waits?: Waits }[];
  findings: number;
  resolved: number;
  rules: Count[];
  folders: Breakdown[];
  authors: Breakdown[];
  dismissedRules: Count[];
}

/** Dismissals are the whole team's, from its file; the rest is this clone's history. */
export function computeStats(history: ReviewRecord[], dismissals: Dismissal[], since: Date): Stats {
  const records = recordsSince(history, since);
  const dismissed = new Set(dismissals.map(({ id }) => id));
  const findings = distinctFindings(records).filter(({ id }) => !dismissed.has(id));
  return {
    ...outcomes(records),
    incomplete: records.filter(isIncompleteRecord).length,
    kinds: Array.from(groupBy(records, kindOf), ([name, group]) => ({ name, ...outcomes(group) })),
    findings: findings.length,
    resolved: new Set(records.flatMap((record) => record.resolved.map(({ id }) => id))).size,
    rules: tally(findings.map(({ ruleId }) => ruleId)),
    folders: breakdown(findings, ({ path }) => folderOf(path)),
    authors: breakdown(findings, ({ record }) => record.author ?? 'unknown'),
    dismissedRules: tally(dismissedRules(history, dismissals, since)),
  };
}

export function recordsSince(history: ReviewRecord[], since: Date): ReviewRecord[] {
  return history.filter(({ time }) => Date.parse(time) >= since.getTime());
}

export function isIncompleteRecord({ status }: ReviewRecord): boolean {
  return status === 'partial' || status === 'failed';
}

export function waitsOf(records: ReviewRecord[]): Waits | undefined {
  const sorted = records.map(({ elapsedMs }) => elapsedMs).sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return sorted.length > 0 ? { median: at(0.5), p95: at(0.95), max: at(1) } : undefined;
}

function outcomes(records: ReviewRecord[]): Pick<Stats, 'reviews' | 'blocked' | 'waits'> {
  const blocked = records.filter(({ verdict }) => verdict === 'block').length;
  return { reviews: records.length, blocked, waits: waitsOf(records) };
}

/** An entry written by hand may lack its rule, which the history may know, or its date, and then always counts. */
function dismissedRules(history: ReviewRecord[], dismissals: Dismissal[], since: Date): string[] {
  const known = history.flatMap((record) => [...record.findings, ...record.dismissed]);
  const ruleById = new Map(known.map(({ id, ruleId }) => [id, ruleId]));
  const firstDay = since.toISOString().slice(0, 10);
  return dismissals
    .filter(({ date }) => !date || date >= firstDay)
    .map(({ id, rule }) => rule ?? ruleById.get(id) ?? 'unknown');
}

function breakdown(findings: Sighting[], keyOf: (finding: Sighting) => string): Breakdown[] {
  return Array.from(groupBy(findings, keyOf), ([name, group]) => ({
    name,
    count: group.length,
    rules: tally(group.map(({ ruleId }) => ruleId)),
  })).sort(byCount);
}

function tally(names: string[]): Count[] {
  return Array.from(groupBy(names, String), ([name, group]) => ({ name, count: group.length })).sort(byCount);
}

function byCount(a: Count, b: Count): number {
  return b.count - a.count || a.name.localeCompare(b.name, 'en');
}
