import assert from 'node:assert/strict';
import { test } from 'node:test';
import { comment, INCOMPLETE, render, review } from './reviews.ts';

const gitlab = async (fields) => JSON.parse(await render('gitlab', review(fields)));

test('gitlab: a finding has the fields that Code Quality requires', async () => {
  const [{ fingerprint, ...issue }] = await gitlab({ comments: [comment()] });
  assert.match(fingerprint, /^[0-9a-f]{64}$/);
  assert.deepEqual(issue, {
    description: 'Do not call `eval`.',
    check_name: 'team/no-eval',
    severity: 'blocker',
    location: { path: 'src/a.js', lines: { begin: 2, end: 2 } },
  });
  assert.deepEqual(await gitlab({}), []);
});

test('gitlab: a fingerprint survives a move, and differs between identical lines', async () => {
  const moved = comment({ startLine: 9, endLine: 9, severity: 'high', blocking: false });
  const [first, second] = await gitlab({ comments: [comment(), moved] });
  assert.notEqual(first.fingerprint, second.fingerprint);
  assert.equal((await gitlab({ comments: [moved] }))[0].fingerprint, first.fingerprint);
  assert.equal(second.severity, 'major');
});

test('line: each finding and each gap is one line, whatever its text holds', async () => {
  const odd = comment({ path: 'a\nb.js', message: 'One\ntwo.', severity: 'low', blocking: false });
  assert.deepEqual(
    (await render('line', review({ ...INCOMPLETE, comments: [comment({ column: 5 }), odd] }))).split('\n'),
    [
      'src/a.js:2:5: error: Do not call `eval`. (critical, id 3f9a1c2e) [team/no-eval]',
      'a\\x0ab.js:2:1: info: One two. (low, id 3f9a1c2e) [team/no-eval]',
      'src/a.js:1:1: warning: Not fully reviewed: out of time [incomplete]',
      '',
    ],
  );
  assert.equal(await render('line', review()), '');
});
