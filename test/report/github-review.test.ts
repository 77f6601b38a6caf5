import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changeInMemory } from '../../lib/change/memory.ts';
import { reviewPayload } from '../../lib/report/github-review.ts';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { comment, review } from './reviews.ts';

const OLD = Array.from({ length: 30 }, (_, index) => `line${index + 1}();\n`).join('');
// Lines 10 and 11 are edited, and the last line is removed.
const NEW = OLD.replace('line10', 'ten').replace('line11', 'eleven').replace('line30();\n', '');
const { files } = changeInMemory({ 'src/a.js': OLD, 'gone.js': OLD }, { 'src/a.js': NEW });

const payloadOf = (...fields) => reviewPayload(review({ comments: fields.map(comment) }), { files, commit: 'abc' });
const lines = (startLine, endLine = startLine) => ({ startLine, endLine });

test('a finding on changed lines becomes a comment with a one-click suggestion', () => {
  const { commit_id, event, comments } = payloadOf({ ...lines(10, 11), suggestion: 'both();' });
  const [{ body, ...place }] = comments;
  assert.deepEqual([commit_id, event], ['abc', 'COMMENT']);
  assert.deepEqual(place, { path: 'src/a.js', start_line: 10, start_side: 'RIGHT', line: 11, side: 'RIGHT' });
  assert.ok(body.endsWith('```suggestion\nboth();\n```'));
});

test('a finding about a removal stands on the nearest line that is left', () => {
  assert.equal(payloadOf(lines(29)).comments[0].line, 29);
});

test('a finding that reaches out of its hunk is cut to it, and its suggestion is only shown', () => {
  const [{ start_line, line, body }] = payloadOf({ ...lines(2, 20), suggestion: 'all();' }).comments;
  assert.deepEqual([start_line, line], [9, 12]);
  assert.match(body, /```javascript\nall\(\);/);
});

test('a finding that GitHub has no line for stays in the body, with its code', () => {
  const offDiff = [
    lines(20),
    { path: 'gone.js', ...lines(1) },
    { path: 'other.js' },
    { ...lines(10), commit: 'older' },
  ];
  for (const fields of offDiff) {
    const { comments, body } = payloadOf(fields);
    assert.deepEqual(comments, []);
    assert.match(body, /eval\(text\);/);
  }
});

test('a suggestion that holds a mask cannot be applied with a click', () => {
  assert.doesNotMatch(payloadOf({ ...lines(10), suggestion: "f('********');" }).comments[0].body, /```suggestion/);
});

test("a thousand findings fit GitHub's limits, and the one that blocks is among the comments", () => {
  const advice = Array.from({ length: 1000 }, () => ({ ...lines(10), severity: 'low', blocking: false }));
  const { comments, body } = payloadOf(...advice, lines(11));
  assert.deepEqual([comments.length, comments[0].line], [50, 11]);
  assert.ok(body.length < 65_536);
});

test('the command line names the reviewed commit and comments on its line', async (t) => {
  const sandbox = new Sandbox(t);
  sandbox.commit({ 'a.js': OLD });
  const head = sandbox.commit({ 'a.js': OLD + SECRET_LINE });
  const { stdout } = await sandbox.cli(['review', '--commit', 'HEAD', '--format', 'github-pr-comment']);
  const { commit_id, comments } = JSON.parse(stdout);
  assert.deepEqual([commit_id, comments[0].path, comments[0].line], [head, 'a.js', 31]);
});
