import assert from 'node:assert/strict';
import { test } from 'node:test';
import { comment, render, review } from './reviews.ts';

test("a finding has OpenCodeReview's field names and ours", async () => {
  const json = JSON.parse(await render('json', review({ comments: [comment({ suggestion: 'parse(text);' })] })));
  assert.deepEqual([json.schema_version, json.status, json.verdict], [1, 'complete', 'block']);
  assert.deepEqual(json.files, [{ path: 'src/a.js', state: 'reviewed', reason: null, units: 1 }]);
  assert.deepEqual(json.comments[0], {
    id: '3f9a1c2e',
    path: 'src/a.js',
    start_line: 2,
    end_line: 2,
    severity: 'critical',
    category: 'security',
    source: 'rule',
    layer: 'rules',
    rule_id: 'team/no-eval',
    content: 'Do not call `eval`.',
    existing_code: 'eval(text);',
    suggestion_code: 'parse(text);',
    confidence: 1,
    blocking: true,
    advice: null,
    related: [],
    commit: null,
  });
});

test("the model's findings, tokens and tool calls are counted", async () => {
  const result = review({ comments: [comment({ layer: 'agent' }), comment({ layer: 'slips' })] });
  Object.assign(result.usage, { inputTokens: 70, outputTokens: 5, toolCalls: { file_read: 2, task_done: 1 } });
  const { comments, summary, tool_calls } = JSON.parse(await render('json', result));
  assert.deepEqual([comments[0].source, comments[1].source], ['model', 'model']);
  assert.deepEqual([summary.files_reviewed, summary.comments, summary.total_tokens, tool_calls.total], [1, 2, 75, 3]);
});

test('escaped characters read back unchanged', async () => {
  const path = 'a\x1b\x9b\u202e"\n.js';
  assert.equal(JSON.parse(await render('json', review({ comments: [comment({ path })] }))).comments[0].path, path);
});
