import { posix } from 'node:path';
import { groupBy } from '../analysis/groups.ts';
import type { RecordedFinding, ReviewRecord } from './record.ts';

export const RECURRING_DAYS = 30;
export const DAY_MS = 24 * 60 * 60 * 1000;

const FEWEST_FINDINGS = 3;

export interface Sighting extends RecordedFinding {
  /** The review that first reported it. */
  record: ReviewRecord;
}

export interface Recurrence {
  count: number;
  latest: Sighting;
}

export function folderOf(path: string): string {
  return `${posix.dirname(path)}/`;
}

/** Each finding once, however often it was reported, and without those that were dismissed or only reworded. */
export function distinctFindings(records: ReviewRecord[]): Sighting[] {
  const sightings = new Map<string, Sighting>();
  for (const record of records) {
    for (const finding of record.findings) {
      if (!sightings.has(finding.id)) sightings.set(finding.id, { ...finding, record });
    }
    for (const id of [...record.replaced, ...record.dismissed.map((finding) => finding.id)]) sightings.delete(id);
  }
  return [...sightings.values()];
}

export function ruleAndFolder({ ruleId, path }: RecordedFinding): string {
  return `${ruleId}\0${folderOf(path)}`;
}

/** The rules that keep coming up in one folder, the most frequent first. One bad commit is not a habit. */
export function recurrences(sightings: Sighting[]): Recurrence[] {
  const since = new Date(Date.now() - RECURRING_DAYS * DAY_MS).toISOString();
  const recent = sightings.filter(({ record }) => record.time >= since);
  return [...groupBy(recent, ruleAndFolder).values()]
    .flatMap((group) => {
      const latest = group.at(-1);
      const recurs = latest && group.length >= FEWEST_FINDINGS && latest.record !== group[0]?.record;
      return recurs ? [{ count: group.length, latest }] : [];
    })
    .sort((a, b) => b.count - a.count);
}
