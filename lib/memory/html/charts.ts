import type { Count } from '../stats.ts';
import { html, type Markup } from './markup.ts';

export interface Series {
  name: string;
  /** A class of the style sheet. */
  tone: string;
  /** One for each label. */
  values: number[];
}

const WIDTH = 360;
const HEIGHT = 170;
const MARGIN = { left: 34, top: 8, bottom: 22 };
const PLOT = { width: WIDTH - MARGIN.left, height: HEIGHT - MARGIN.top - MARGIN.bottom };
const WIDEST_BAR = 28;
const RANKED_ROWS = 8;

/** Stacked columns, with the first series at the bottom. */
export function columnChart(title: string, labels: string[], series: Series[]): Markup {
  const stacked = (index: number, count: number): number =>
    series.slice(0, count).reduce((sum, { values }) => sum + (values[index] ?? 0), 0);
  const top = roundedUp(Math.max(...labels.map((_, index) => stacked(index, series.length))));
  const y = (value: number): number => tidy(MARGIN.top + PLOT.height * (1 - value / top));
  const step = PLOT.width / labels.length;
  const width = tidy(Math.min(WIDEST_BAR, step * 0.75));

  const grid = [0, top / 2, top].map(
    (value) => html`<line x1="${MARGIN.left}" x2="${WIDTH}" y1="${y(value)}" y2="${y(value)}"/>
      <text x="${MARGIN.left - 6}" y="${y(value) + 4}" text-anchor="end">${value}</text>`,
  );
  const bars = series.map(({ name, tone, values }, level) =>
    values.map((value, index) => {
      const x = tidy(MARGIN.left + step * (index + 0.5) - width / 2);
      const box = html`x="${x}" y="${y(stacked(index, level + 1))}" width="${width}" height="${tidy(y(0) - y(value))}"`;
      return value > 0 && html`<rect class="${tone}" ${box}><title>${labels[index]}, ${name}: ${value}</title></rect>`;
    }),
  );
  return html`<figure class="card"><h3>${title}</h3>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">${grid}${bars}
      <text x="${MARGIN.left}" y="${HEIGHT - 4}">${labels[0]}</text>
      <text x="${WIDTH}" y="${HEIGHT - 4}" text-anchor="end">${labels.at(-1)}</text>
    </svg>
    <figcaption>${series.map(({ name, tone }) => html`<span><i class="${tone}"></i>${name}</span>`)}</figcaption>
  </figure>`;
}

export function rankingChart(title: string, counts: Count[]): Markup {
  const rows = counts.slice(0, RANKED_ROWS).map(({ name, count }) => {
    const share = tidy((100 * count) / (counts[0]?.count ?? 1));
    return html`<li><span>${name}</span><b>${count}</b><i style="width:${share}%"></i></li>`;
  });
  const list = rows.length > 0 ? html`<ol class="ranking">${rows}</ol>` : html`<p class="quiet">None.</p>`;
  return html`<figure class="card"><h3>${title}</h3>${list}</figure>`;
}

/** A round number whose half is one too. */
function roundedUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return [1, 2, 4, 6, 8, 10].map((factor) => factor * power).find((top) => top >= Math.max(value, 2)) ?? 2;
}

function tidy(value: number): number {
  return Number(value.toFixed(1));
}
