import type { Comment, Transcript } from '../../review/types.ts';
import { plural, seconds } from '../../text/words.ts';
import type { Details } from '../details.ts';
import { SPEAKERS } from '../evidence.ts';
import { type FindingName, factsOf, type ReviewRecord, shownTime } from '../record.ts';
import { isIncompleteRecord } from '../stats.ts';
import { html, type Markup } from './markup.ts';
import { outcomeOf } from './trends.ts';

const SHOWN_ITEMS = 100;

/** One row, which opens on the review's findings and transcripts. */
export function reviewEntry(record: ReviewRecord, details: Details | undefined): Markup {
  const outcome = outcomeOf(record);
  const counts = [
    record.findings.length > 0 && plural(record.findings.length, 'finding'),
    record.resolved.length > 0 && `${record.resolved.length} resolved`,
    record.dismissed.length > 0 && `${record.dismissed.length} dismissed`,
  ];
  const items = [
    ...(details?.comments.map(findingBlock) ?? record.findings.map((finding) => briefBlock('reported', finding))),
    ...(details?.skipped ?? []).map(({ path, reason }) => line('incomplete', 'skipped', path, reason)),
    ...record.resolved.map((finding) => briefBlock('resolved', finding)),
    ...(details?.dismissed.map((comment) => briefBlock('dismissed', comment, comment.reason)) ??
      record.dismissed.map((finding) => briefBlock('dismissed', finding))),
  ];
  const traits = [
    outcome === 'blocked' && ' is-blocked',
    isIncompleteRecord(record) && ' is-incomplete',
    record.findings.length > 0 && ' has-findings',
  ];
  const isEmpty = outcome === 'passed' && record.status === 'skipped';
  return html`<details class="review${traits}">
    <summary><span class="badge ${isEmpty ? 'plain' : outcome}">${isEmpty ? 'all excluded' : outcome}</span>
      <time datetime="${record.time}">${shownTime(record)}</time>
      <span class="label">${record.label}</span>
      <span class="quiet">${[...counts, seconds(record.elapsedMs)].filter(Boolean).join(' · ')}</span></summary>
    <div class="body"><p class="quiet">${factsOf(record).join(' · ')}</p>
      ${items.slice(0, SHOWN_ITEMS)}
      ${items.length > SHOWN_ITEMS && html`<p class="quiet">And ${items.length - SHOWN_ITEMS} more.</p>`}
      ${details?.transcripts.map(transcriptBlock)}</div>
  </details>`;
}

function findingBlock(comment: Comment): Markup {
  const { frame, startLine, endLine, suggestion } = comment;
  const code = frame.lines.map((text, index) => {
    const number = frame.firstLine + index;
    return html`<span data-line="${number}" class="${number >= startLine && number <= endLine && 'hit'}">${text}</span>`;
  });
  const added = suggestion?.split('\n').map((text) => html`<span data-line="+" class="added">${text}</span>`);
  return html`<article class="finding">
    <header><span class="badge ${comment.severity}">${comment.severity}</span>
      <code>${comment.path}:${startLine}</code>
      <span class="quiet">${comment.ruleId} &middot; ${comment.blocking ? 'blocks' : 'advice'} &middot; ${comment.id}</span></header>
    <p>${comment.message}</p>
    <pre class="code">${code}</pre>
    ${added && html`<pre class="code" aria-label="Suggestion">${added}</pre>`}
    <ol class="quiet">${comment.evidence.map((step) => html`<li>${step}</li>`)}</ol>
  </article>`;
}

function briefBlock(state: string, { path, ruleId, message }: FindingName, reason?: string): Markup {
  return line(state === 'resolved' ? 'passed' : 'plain', state, path, `${ruleId}: ${reason ?? message}`);
}

function line(tone: string, state: string, path: string, text: string | undefined): Markup {
  return html`<p><span class="badge ${tone}">${state}</span> <code>${path}</code> ${text}</p>`;
}

function transcriptBlock({ path, startLine, endLine, steps, stop }: Transcript): Markup {
  const turns = steps.map(
    ({ role, text, ms }) =>
      html`<h4>${SPEAKERS[role]}${ms !== undefined && ` · ${seconds(ms)}`}</h4><pre class="${role}">${text}</pre>`,
  );
  return html`<details class="transcript">
    <summary>Agent transcript <code>${path}:${startLine}-${endLine}</code>
      <span class="quiet">${plural(steps.length, 'step')} &middot; ${stop}</span></summary>${turns}
  </details>`;
}
