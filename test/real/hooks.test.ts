import assert from 'node:assert/strict';
import { type TestContext, test } from 'node:test';
import { assertCommitBlocked, succeeds } from '../support/commits.ts';
import { Sandbox } from '../support/sandbox.ts';

const { CI, TEST_ENDPOINT, TEST_MODEL } = process.env;
const real = { skip: !CI && !TEST_ENDPOINT && 'there is no real model; `npm test` sets one up where it can' };

const MENDED = `export function midpoint(a, b) {
  const x = (a.x + b.x) / 2;
  const y = (a.y + b.y) / 2;
  const z = (a.z + b.z) / 2;
  return { x, y, z };
}
`;
const SLIPPED = MENDED.replace('b.z', 'b.y');

async function guardedRepository(t: TestContext, settings = ''): Promise<Sandbox> {
  assert.ok(TEST_ENDPOINT, 'No real model could be set up. The reason is printed above.');
  const box = new Sandbox(t).useModel(TEST_ENDPOINT, TEST_MODEL);
  box.commit({ '.ocr-hooks/config.yaml': `review: { timeout_ms: 300000, ${settings} }\n` });
  await succeeds(box.cli(['install']));
  return box;
}

test('the model stops a slip that no rule knows, at its line, and lets the mended twin by', real, async (t) => {
  const box = (await guardedRepository(t, 'block_on: medium')).stage({ 'geometry.js': SLIPPED });
  assert.deepEqual((await box.review(['--staged', '--no-model'])).comments, []);
  const { code, output } = await box.run('git', ['commit', '-m', 'Slipped']);
  assert.match(output, /geometry\.js:4/);
  assert.equal(code, 1);
  const mended = await succeeds(box.stage({ 'geometry.js': MENDED }).run('git', ['commit', '-m', 'Mended']));
  assert.doesNotMatch(mended, /geometry\.js:\d/);
});

test('the agent loop ends within its bounds, and does not block clean code', real, async (t) => {
  const box = await guardedRepository(t, 'slip_check: false, max_steps: 3');
  const { code, summary, files } = await box.stage({ 'geometry.js': MENDED }).review();
  assert.equal(code, 0);
  assert.ok(summary.input_tokens > 0 && summary.output_tokens > 0, JSON.stringify(summary));
  // A step may be followed by one re-location and two confirming questions.
  assert.ok(summary.model_calls <= 3 * 4, JSON.stringify(summary));
  assert.ok(files[0].state === 'reviewed' || files[0].reason, 'a file that was not reviewed has a reason');
});

test('a secret is stopped whatever the model says', real, async (t) => {
  await assertCommitBlocked(await guardedRepository(t));
});

test('a slip committed with --no-verify is stopped at the push', real, async (t) => {
  const box = await guardedRepository(t, 'block_on: medium');
  box.addRemote();
  box.git('push', '-q', '--no-verify', 'origin', 'main');
  box.commit({ 'geometry.js': SLIPPED });
  const { code, output } = await box.run('git', ['push', 'origin', 'main']);
  assert.match(output, /geometry\.js:4/);
  assert.equal(code, 1);
});
