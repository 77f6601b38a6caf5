import { plural, seconds } from '../../text/words.ts';
import type { Details } from '../details.ts';
import type { ReviewRecord } from '../record.ts';
import type { Stats } from '../stats.ts';
import { percent } from '../stats-format.ts';
import { rankingChart } from './charts.ts';
import { html, type Markup } from './markup.ts';
import { reviewEntry } from './review.ts';
import { STYLE } from './style.ts';
import { trendCharts } from './trends.ts';

const LISTED_REVIEWS = 1000;
const FILTERS = { all: 'All', findings: 'With findings', blocked: 'Blocked', incomplete: 'Incomplete' };

export interface ReportData {
  project: string;
  since: Date;
  records: ReviewRecord[];
  stats: Stats;
  detailsOf(record: ReviewRecord): Details | undefined;
}

/** The page has no script, and its policy lets it neither run nor load anything. */
export function reportPage(data: ReportData): string {
  const { project, since, records, stats } = data;
  const empty = html`<p class="card">No reviews yet. Each commit, push and <code>ocr-hooks review</code> adds one.</p>`;
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
  <title>Reviews of ${project}</title>
  <style>${STYLE}</style>
</head>
<body><main>
  <h1>Reviews of ${project}</h1>
  <p class="quiet">ocr-hooks &middot; since ${since.toISOString().slice(0, 10)} &middot; times in UTC</p>
  ${records.length > 0 ? [figures(stats), trends(data), reviewList(data)] : empty}
</main></body>
</html>
`.source;
}

function figures({ reviews, blocked, incomplete, findings, resolved, waits }: Stats): Markup {
  const figure = (name: string, value: string | number, note: string): Markup =>
    html`<div class="card"><dt>${name}</dt><dd class="value">${value}</dd><dd class="quiet">${note}</dd></div>`;
  return html`<dl class="grid figures">
    ${figure('Reviews', reviews, `${incomplete} incomplete`)}
    ${figure('Blocked', percent(blocked, reviews), plural(blocked, 'review'))}
    ${figure('Findings', findings, `${resolved} resolved`)}
    ${figure('Median wait', seconds(waits?.median ?? 0), `95% within ${seconds(waits?.p95 ?? 0)}`)}
  </dl>`;
}

function trends({ records, stats }: ReportData): Markup {
  return html`<h2>Trends</h2><div class="grid charts">${trendCharts(records)}</div>
    <h2>What recurs</h2><div class="grid rankings">
      ${rankingChart('Rules', stats.rules)}${rankingChart('Folders', stats.folders)}
      ${rankingChart('Authors', stats.authors)}${rankingChart('Most often dismissed', stats.dismissedRules)}
    </div>`;
}

function reviewList({ records, detailsOf }: ReportData): Markup {
  const listed = records.slice(-LISTED_REVIEWS).reverse();
  const filters = Object.entries(FILTERS).map(
    ([id, name]) =>
      html`<label><input type="radio" name="show" id="${id}" ${id === 'all' && 'checked'}>${name}</label>`,
  );
  return html`<h2>${listed.length < records.length ? `The latest ${listed.length} reviews` : 'Each review'}</h2>
    <div class="filters" role="radiogroup" aria-label="Show">${filters}</div>
    <div class="card list">${listed.map((record) => reviewEntry(record, detailsOf(record)))}</div>`;
}
