import type { Comment, Review } from '../review/types.ts';

const SCHEMA_VERSION = 1;

export function formatJson(review: Review): string {
  return toJsonText(reviewAsJson(review));
}

/** JSON escapes C0 controls itself, but leaves others that a terminal would obey. */
export function toJsonText(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped)}\n`;
}

/** Field names shared with OpenCodeReview keep its spelling. */
export function reviewAsJson(review: Review): Record<string, unknown> {
  const { usage } = review;
  return {
    schema_version: SCHEMA_VERSION,
    status: review.status,
    verdict: review.verdict,
    llm: review.model ? { model: review.model.name, digest: review.model.digest, trust: review.model.trust } : null,
    summary: {
      files_reviewed: review.files.filter((file) => file.state === 'reviewed').length,
      comments: review.comments.length,
      input_tokens: usage.inputTokens,
      output_tokens: usage.outputTokens,
      total_tokens: usage.inputTokens + usage.outputTokens,
      model_calls: usage.modelCalls,
      cache_hits: usage.cacheHits,
      elapsed_ms: review.elapsedMs,
      by_layer: Object.fromEntries(
        Object.entries(usage.byLayer).map(([layer, { tokens, ms }]) => [layer, { tokens, elapsed_ms: Math.round(ms) }]),
      ),
    },
    tool_calls: {
      total: Object.values(usage.toolCalls).reduce((sum, count) => sum + count, 0),
      by_tool: usage.toolCalls,
    },
    files: review.files.map(({ path, state, reason, units }) => ({ path, state, reason: reason ?? null, units })),
    comments: review.comments.map(commentAsJson),
    dismissed: review.dismissed.map((comment) => ({ ...commentAsJson(comment), reason: comment.reason })),
    resolved: review.resolved.map(({ id, path, ruleId, message }) => ({ id, path, rule_id: ruleId, content: message })),
    agent_runs: review.transcripts.map(({ path, startLine, stop }) => ({
      path,
      start_line: startLine,
      stop_reason: stop,
    })),
    warnings: review.notes,
  };
}

function commentAsJson(comment: Comment): Record<string, unknown> {
  return {
    id: comment.id,
    path: comment.path,
    start_line: comment.startLine,
    end_line: comment.endLine,
    severity: comment.severity,
    category: comment.category,
    source: comment.layer === 'rules' ? 'rule' : 'model',
    layer: comment.layer,
    rule_id: comment.ruleId,
    content: comment.message,
    existing_code: comment.code,
    suggestion_code: comment.suggestion ?? null,
    confidence: Number(comment.confidence.toFixed(3)),
    blocking: comment.blocking,
    advice: comment.advice ?? null,
    related: comment.related ?? [],
    commit: comment.commit ?? null,
  };
}
