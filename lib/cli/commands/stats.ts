import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf, UserError } from '../../errors.ts';
import { openRepository } from '../../git/repository.ts';
import { readDetails } from '../../memory/details.ts';
import { loadDismissals } from '../../memory/dismissals.ts';
import { reportPage } from '../../memory/html/page.ts';
import { readHistory } from '../../memory/lookup.ts';
import { DAY_MS } from '../../memory/recurring.ts';
import { computeStats, recordsSince } from '../../memory/stats.ts';
import { statsAsJson, statsAsText } from '../../memory/stats-format.ts';
import { painter, wantsColor } from '../../report/paint.ts';
import { plural, printable } from '../../text/words.ts';

const DAYS_IN: Record<string, number> = { h: 1 / 24, d: 1, w: 7, y: 365 };

export async function stats(flags: { since: string; format: string }): Promise<void> {
  const since = parseSince(flags.since);
  const repo = await openRepository();
  const figures = computeStats(readHistory(repo), await loadDismissals(repo.root), since);
  const paint = painter(wantsColor(process.stdout));
  process.stdout.write(flags.format === 'json' ? statsAsJson(figures, since) : statsAsText(figures, since, paint));
}

export async function report(flags: { since: string; output?: string }): Promise<void> {
  const since = parseSince(flags.since);
  const repo = await openRepository();
  const history = readHistory(repo);
  const records = recordsSince(history, since);
  const page = reportPage({
    project: basename(repo.root),
    since,
    records,
    stats: computeStats(history, await loadDismissals(repo.root), since),
    detailsOf: (record) => readDetails(repo, record),
  });
  if (flags.output === '-') return void process.stdout.write(page);
  // By default it goes where `git add -A` cannot pick it up.
  const file = flags.output === undefined ? join(repo.stateDir, 'report.html') : resolve(flags.output);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, page);
  } catch (error) {
    throw new UserError(`The report cannot be written: ${messageOf(error)}. Name another file with --output.`);
  }
  console.log(printable(`Wrote ${plural(records.length, 'review')} to ${file}`));
}

function parseSince(text: string): Date {
  const [, count, unit = 'd'] = /^(\d{1,5})\s*([hdwy])?$/.exec(text.trim().toLowerCase()) ?? [];
  if (count) return new Date(Math.max(0, Date.now() - Number(count) * (DAYS_IN[unit] ?? 1) * DAY_MS));
  const day = new Date(/^\d{4}-\d\d-\d\d$/.test(text) ? text : Number.NaN);
  // Date takes February 30 for a day in March.
  if (day.toJSON()?.startsWith(text)) return day;
  throw new UserError(`--since: "${text}" is not a period or a date. Write 12h, 30d, 8w, 1y or 2026-01-31.`);
}
