import { Markup } from './markup.ts';

export const STYLE: Markup = new Markup(`
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1b2230; --quiet: #5d6778; --rule: #e1e5eb;
  --red: #c62f3e; --orange: #b8520a; --yellow: #946f00; --green: #1c7c54; --blue: #3563d6; }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151c; --card: #1a202a; --ink: #e5e9f0; --quiet: #98a3b5; --rule: #2c3543;
    --red: #ff7481; --orange: #ffa05c; --yellow: #e6c34f; --green: #52c796; --blue: #7fa4ff; }
}
.blocked, .critical, .hit { --tone: var(--red); }
.high { --tone: var(--orange); --fill: #f0883e; }
.incomplete, .medium { --tone: var(--yellow); --fill: #ecc94b; }
.passed, .added { --tone: var(--green); }
.accent, .low { --tone: var(--blue); }
.plain { --tone: var(--quiet); }

* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 1160px; margin: auto; padding: 32px 20px 64px; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 28px; }
h1 + p { margin: 2px 0 24px; }
h2 { margin: 36px 0 12px; font-size: 19px; }
h3, dt { margin: 0 0 10px; font-size: 14px; font-weight: 600; }
h4 { margin: 12px 0 4px; font-size: 12px; color: var(--quiet); }
dl, dt, dd, figure { margin: 0; }
code, pre { font: 13px/1.55 ui-monospace, Menlo, Consolas, monospace; }
.quiet { color: var(--quiet); font-size: 13px; }
.value { font-size: 30px; font-weight: 650; }
.grid { display: grid; gap: 14px; grid-template-columns: repeat(auto-fit, minmax(min(var(--column), 100%), 1fr)); }
.figures { --column: 150px; }
.rankings { --column: 240px; }
.charts { --column: 300px; }
.card { padding: 16px; background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
.badge { display: inline-block; min-width: 84px; padding: 1px 8px; border-radius: 10px; text-align: center;
  font-size: 12px; font-weight: 600; color: var(--tone); background: color-mix(in srgb, var(--tone) 12%, transparent); }

svg line { stroke: var(--rule); }
svg text { fill: var(--quiet); font-size: 11px; }
svg rect { fill: var(--fill, var(--tone)); stroke: var(--card); stroke-width: 0.5; }
figcaption { display: flex; flex-wrap: wrap; gap: 2px 14px; color: var(--quiet); font-size: 12px; }
figcaption i { display: inline-block; width: 9px; height: 9px; margin-right: 5px;
  background: var(--fill, var(--tone)); }
.ranking { margin: 0; padding: 0; font-size: 13px; }
.ranking li { display: grid; grid-template-columns: 1fr auto; gap: 2px 8px; margin-top: 8px; }
.ranking i { grid-column: 1 / -1; height: 4px; border-radius: 2px; background: var(--blue); }

.filters { display: flex; flex-wrap: wrap; gap: 4px 18px; margin-bottom: 10px; font-size: 14px; }
.filters input { margin: 0 6px 0 0; }
main:has(#findings:checked) .review:not(.has-findings), main:has(#blocked:checked) .review:not(.is-blocked),
main:has(#incomplete:checked) .review:not(.is-incomplete) { display: none; }
.list { padding: 0; overflow: hidden; }
.review { margin-top: -1px; border-top: 1px solid var(--rule); }
summary, label { cursor: pointer; }
.review > summary, .finding header { display: flex; flex-wrap: wrap; gap: 2px 14px; align-items: baseline; }
.review > summary { position: relative; padding: 9px 32px 9px 16px; }
.review > summary:hover { background: var(--page); }
.review > summary::after { content: '\\203a'; position: absolute; right: 16px; color: var(--quiet); }
.review[open] > summary::after { rotate: 90deg; }
time { color: var(--quiet); font-size: 13px; font-variant-numeric: tabular-nums; }
.label { flex: 1 1 auto; }
.body { padding: 0 16px 14px; }
.body p { margin: 6px 0; }
.finding, .transcript { margin: 10px 0; padding: 12px; border: 1px solid var(--rule); border-radius: 8px; }
.finding ol { margin: 8px 0 0; padding-left: 20px; }
pre { margin: 6px 0 0; padding: 8px 10px; background: var(--page); border-radius: 6px; white-space: pre-wrap; }
pre.assistant { border-left: 3px solid var(--blue); }
pre.code { padding: 6px 0; }
.code span { display: block; padding: 0 10px 0 8ch; text-indent: -8ch; }
.code span::before { content: attr(data-line); display: inline-block; width: 8ch; padding-right: 2ch; text-indent: 0;
  box-sizing: border-box; text-align: right; color: var(--quiet); }
.hit, .added { background: color-mix(in srgb, var(--tone) 13%, transparent); }
`);
