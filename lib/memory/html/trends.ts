import { SEVERITIES } from '../../review/severity.ts';
import type { ReviewRecord } from '../record.ts';
import { DAY_MS, distinctFindings } from '../recurring.ts';
import { isIncompleteRecord, waitsOf } from '../stats.ts';
import { columnChart } from './charts.ts';
import type { Markup } from './markup.ts';

const FEWEST_DAYS = 7;
const MOST_DAILY_COLUMNS = 60;
const OUTCOMES = ['passed', 'incomplete', 'blocked'] as const;

export function outcomeOf(record: ReviewRecord): (typeof OUTCOMES)[number] {
  if (record.verdict === 'block') return 'blocked';
  return isIncompleteRecord(record) ? 'incomplete' : 'passed';
}

export function trendCharts(records: ReviewRecord[]): Markup[] {
  const { unit, labels, groups } = periods(records);
  const reviews = OUTCOMES.map((name) => ({
    name,
    tone: name,
    values: groups.map((group) => group.filter((record) => outcomeOf(record) === name).length),
  }));
  const sightings = distinctFindings(records);
  const firstSeen = groups.map((group) => new Set(group)).map((set) => sightings.filter((one) => set.has(one.record)));
  const findings = SEVERITIES.map((name) => ({
    name,
    tone: name,
    values: firstSeen.map((group) => group.filter(({ severity }) => severity === name).length),
  }));
  const waits = groups.map((group) => Number(((waitsOf(group)?.median ?? 0) / 1000).toFixed(2)));
  return [
    columnChart(`Reviews a ${unit}`, labels, reviews),
    columnChart(`New findings a ${unit}`, labels, findings),
    columnChart('Wait, in seconds', labels, [{ name: `median of the ${unit}`, tone: 'accent', values: waits }]),
  ];
}

/** Days or weeks in UTC, from the first review to the last. */
function periods(records: ReviewRecord[]): { unit: string; labels: string[]; groups: ReviewRecord[][] } {
  const dayOf = (record: ReviewRecord): number => Math.floor(Date.parse(record.time) / DAY_MS);
  const days = [...new Set(records.map(dayOf))];
  const last = Math.max(...days);
  const first = Math.min(...days, last - FEWEST_DAYS + 1);
  const length = last - first < MOST_DAILY_COLUMNS ? 1 : 7;
  const groups = Array.from({ length: Math.floor((last - first) / length) + 1 }, (): ReviewRecord[] => []);
  for (const record of records) groups[Math.floor((dayOf(record) - first) / length)]?.push(record);
  const labels = groups.map((_, index) => new Date((first + index * length) * DAY_MS).toISOString().slice(0, 10));
  return { unit: length === 1 ? 'day' : 'week', labels, groups };
}
