import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { unusedAddress } from '../../scripts/ollama/unused-address.ts';
import { BUG, manyFiles, stagedForModel } from '../support/model-review.ts';
import { BIN, places, SECRET_LINE } from '../support/sandbox.ts';
import { commenting, DONE, failing, inTurn, SILENCE } from '../support/scripted-model.ts';
import { until } from '../support/until.ts';

const STRICT = 'review: { on_incomplete: block }';
const reasonOf = (review, path = 'checkout.js') => review.files.find((file) => file.path === path).reason;
const dropped = { raw: (response) => response.writeHead(200).write('{"message":', () => response.destroy()) };

for (const [fault, answer, reason] of [
  ['is busy', failing(503, { error: 'server busy, please try again' }), /503: server busy/],
  ['answers 500', failing(500, { error: 'runner crashed' }), /500: runner crashed/],
  ["sends a proxy's error page", failing(502, '<html>Bad gateway</html>'), /answered 502$/],
  ["sends a proxy's login page", failing(200, '<html>Sign in</html>'), /not a model server's/],
  ['drops the connection', dropped, /dropped the connection/],
  ['replies with nothing', { text: '' }, /the reply was empty/],
  ['cuts its reply off', { text: '{"name":"code_com', fields: { done_reason: 'length' } }, /cut off/],
  ['ends a looping reply', { text: 'aaaa', fields: { done: false } }, /broke off/],
  ['has too small a context', failing(400, { error: 'the input length exceeds the context length' }), /too long/],
  ['stays silent', SILENCE, /out of time/],
]) {
  test(`a server that ${fault} leaves the review incomplete, with the rules' findings`, async (t) => {
    const { repo } = await stagedForModel(t, { agent: () => answer }, STRICT);
    repo.stage({ 'notes.js': 'debugger;\n' });
    const review = await repo.review(['--staged', '--timeout', answer === SILENCE ? '4' : '60']);
    assert.deepEqual([review.code, review.status, places(review)], [3, 'partial', ['notes.js:1']]);
    assert.match(reasonOf(review), reason);
    assert.match(`${reasonOf(review)} ${review.warnings}`, /ocr-hooks doctor|again|context_tokens/);
  });
}

test('with no server, a commit passes by default and says what was not reviewed, and a rule still blocks', async (t) => {
  const { repo } = await stagedForModel(t);
  repo.useModel(await unusedAddress()).hook();
  const { code, output } = await repo.run('git', ['commit', '-m', 'Next']);
  assert.equal(code, 0);
  assert.match(output, /no model server answers at .*checkout\.js.*doctor --fix.*Incomplete/s);
  assert.equal((await repo.stage({ 'key.js': SECRET_LINE }).review()).code, 1);
});

test('a missing model is named, with those that are there', async (t) => {
  const { repo, model } = await stagedForModel(t, {}, STRICT);
  const review = await repo.useModel(model.url, 'absent').review();
  assert.deepEqual([review.code, model.requests.length], [3, 0]);
  assert.match(review.warnings.join(), /ollama pull absent.*scripted/);
});

test('three bad replies in a row end the run', async (t) => {
  const { repo, model } = await stagedForModel(t, { agent: () => failing(500, {}) });
  const review = await repo.stage(manyFiles(5)).review();
  assert.equal(model.of('agent').length, 3);
  assert.ok(review.files.every(({ reason }) => /three bad replies/.test(reason)));
});

test('a finding is kept when the server falls silent afterwards', async (t) => {
  const agent = (request) => (request.text.includes(BUG) ? inTurn(commenting(BUG))(request) : SILENCE);
  const { repo } = await stagedForModel(t, { agent });
  const review = await repo.stage({ 'test/a.js': 'run();\n' }).review(['--staged', '--timeout', '5']);
  assert.deepEqual([review.code, review.status, places(review)], [1, 'partial', ['checkout.js:4']]);
});

test('a model that loads too slowly is left warming', async (t) => {
  const loads = [SILENCE, {}];
  const { repo, model } = await stagedForModel(t, { load: () => loads.shift(), routes: { '/api/ps': { models: [] } } });
  const review = await repo.review(['--staged', '--timeout', '4']);
  assert.match(reasonOf(review), /too long to load/);
  assert.match(review.warnings.join(), /goes on loading/);
  await until(() => model.of('load').length === 2);
});

test('a hook does not start what the measured speed cannot finish, and a review by hand does', async (t) => {
  const slow = { ...DONE, fields: { prompt_eval_duration: 600e9 } };
  const { repo, model } = await stagedForModel(t, { agent: () => slow }, 'review: { slip_check: false }');
  await repo.review();
  repo.hook().stage(manyFiles(1));
  const { code, output } = await repo.run('git', ['commit', '-m', 'Next']);
  assert.deepEqual([code, model.of('agent').length], [0, 1]);
  assert.match(output, /too long for the time left\): part0\.js.*The push goes on from here/s);
  assert.equal((await repo.review(['--commit', 'HEAD'])).status, 'complete');
});

test('the server is told never to truncate, and a prompt over the context is not sent', async (t) => {
  const { repo, model } = await stagedForModel(t, {}, 'model: { context_tokens: 2048 }\nreview: { slip_check: false }');
  const long = Array.from({ length: 45 }, (_, line) => `call${line}('${'some words '.repeat(30)}');\n`).join('');
  const review = await repo.stage({ 'long.js': long }).review();
  assert.match(reasonOf(review, 'long.js'), /too long for the model's context/);
  const [{ body }, ...others] = model.requests;
  const { num_ctx, temperature, seed } = body.options;
  assert.deepEqual([others.length, body.truncate, body.shift, num_ctx, temperature], [0, false, false, 2048, 0]);
  assert.ok(Number.isInteger(seed));
});

test('Ctrl-C ends a review that waits for the model with 130', async (t) => {
  const { repo, model } = await stagedForModel(t, { agent: () => SILENCE });
  const review = spawn(process.execPath, [BIN, 'review', '--staged'], { cwd: repo.root, env: repo.env });
  await until(() => model.of('agent').length > 0);
  review.kill('SIGINT');
  assert.equal((await once(review, 'exit'))[0], 130);
});
