import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAKE_TOKEN, places, Sandbox, SECRET_LINE } from '../support/sandbox.ts';

test('a secret in the first commit blocks it, and is masked', async (t) => {
  const box = new Sandbox(t).hook().stage({ 'a.js': `// settings\n${SECRET_LINE}` });
  const result = await box.run('git', ['commit', '-m', 'First']);
  assert.equal(result.code, 1);
  assert.match(result.output, /a\.js:2 critical/);
  assert.ok(!result.output.includes(FAKE_TOKEN));
});

test('the staged version is reviewed, not the one on disk', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.js': '// a\n', 'b.js': '// b\n' });
  box.stage({ 'a.js': `// a\n${SECRET_LINE}` }).write({ 'a.js': '// a\n', 'b.js': SECRET_LINE });
  assert.deepEqual(places(await box.review()), ['a.js:2']);
});
