import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stagedForModel } from '../support/model-review.ts';
import { FAKE_TOKEN, places, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { added, lowerLimits, numbered, staged } from './support.ts';

for (const [limit, value] of [
  ['fileBytes', 500],
  ['changeBytes', 500],
  ['files', 1],
]) {
  test(`a file past the limit on ${limit} is listed as skipped, and the others are read`, async (t) => {
    const box = new Sandbox(t).stage({ 'a.js': '// a\n', 'b.js': numbered(100) });
    lowerLimits(t, { [limit]: value });
    const files = added(await staged(t, box));
    assert.deepEqual(files['a.js'], ['1:// a']);
    assert.match(files['b.js'], /^skipped: .*limit/);
  });
}

test('a secret is found in a minified line and in a file of many megabytes', async (t) => {
  const minified = `${'function a(b){return b+1};'.repeat(200_000)}t="${FAKE_TOKEN}";\n`;
  const review = await new Sandbox(t)
    .stage({ 'a.min.js': minified, 'b.log': numbered(500_000) + SECRET_LINE })
    .review();
  assert.deepEqual(places(review), ['a.min.js:1', 'b.log:500001']);
  assert.ok(!JSON.stringify(review).includes(FAKE_TOKEN));
});

test('a line too long for a model gets the rules alone, and is named', async (t) => {
  const { repo } = await stagedForModel(t);
  const { status, files } = await repo.stage({ 'data.js': `load('${'a'.repeat(3000)}');\n` }).review();
  assert.equal(status, 'partial');
  assert.match(files.find(({ path }) => path === 'data.js').reason, /a line is over 2000 characters/);
});
