import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BUG, checkout, stagedForModel } from '../support/model-review.ts';
import { places, SECRET_LINE } from '../support/sandbox.ts';
import { commenting, DONE, failing, inTurn, NO, sure, YES } from '../support/scripted-model.ts';

const summary = ({ comments }) =>
  comments.map(({ severity, blocking }) => `${severity} ${blocking ? 'blocks' : 'advises'}`);
const byQuestion =
  (real, critical) =>
  ({ last }) =>
    /exploitable|minor/.test(last.split('\n').at(-1)) ? critical : real;

for (const [title, severity, question, expected] of [
  ['confirmed and critical', 'critical', () => YES, ['critical blocks']],
  ['real but not critical', 'critical', byQuestion(YES, NO), ['high advises']],
  ['critical, and under min_confidence', 'critical', () => sure(0.85), ['critical advises']],
  ['critical, and denied', 'critical', () => NO, ['critical advises']],
  ['critical, with no answer', 'critical', () => failing(500, {}), ['critical advises']],
  ['high and confirmed', 'high', () => YES, ['high advises']],
  ['high, and under min_confidence', 'high', () => sure(0.85), []],
]) {
  test(`a claim that is ${title}: ${expected[0] ?? 'dropped'}`, async (t) => {
    const { repo } = await stagedForModel(t, { agent: inTurn(commenting(BUG, { severity })), question });
    assert.deepEqual(summary(await repo.review()), expected);
  });
}

test('without probabilities, the question and its opposite must agree', async (t) => {
  const agent = inTurn(commenting(BUG));
  const steady = ({ last }) => ({ text: /free of|minor/.test(last) ? 'No.' : '**Yes**' });
  assert.deepEqual(summary(await (await stagedForModel(t, { agent, question: steady })).repo.review()), [
    'critical blocks',
  ]);
  const eager = () => ({ text: 'yes' });
  assert.deepEqual(summary(await (await stagedForModel(t, { agent, question: eager })).repo.review()), [
    'critical advises',
  ]);
});

test('a model that must think first is given room to', async (t) => {
  const question = ({ body, last }) =>
    body.options.num_predict < 10
      ? { fields: { done_reason: 'length' } }
      : { text: /free of|minor/.test(last) ? 'no' : 'yes' };
  const { repo } = await stagedForModel(t, { agent: inTurn(commenting(BUG)), question });
  assert.deepEqual(summary(await repo.review()), ['critical blocks']);
});

test('a quote that is not found gets one more try, even beside task_done', async (t) => {
  const first = { calls: [...commenting('total = price * 100').calls, ...DONE.calls] };
  const { repo, model } = await stagedForModel(t, { agent: inTurn(first, commenting(BUG, { start_line: 99 })) });
  assert.deepEqual(places(await repo.review()), ['checkout.js:4']);
  assert.match(model.of('agent')[1].text, /copy one line exactly/);
});

test('a claim about code that is not at the change is dropped, and --verbose says why', async (t) => {
  const agent = inTurn(commenting("import { priceOf } from './prices.js';"), commenting('made up'));
  const { repo, model } = await stagedForModel(t, { agent });
  const { code, stdout } = await repo.cli(['review', '--staged', '--verbose']);
  assert.deepEqual([code, model.of('question').length], [0, 0]);
  assert.match(stdout, /Dropped \(its quote is not at the change\)/);
});

test('trust advise never blocks, and trust none asks nothing and says so', async (t) => {
  const { repo, model } = await stagedForModel(t, { agent: inTurn(commenting(BUG)) }, 'model: { trust: none }');
  const { code, stdout } = await repo.cli(['review', '--staged']);
  assert.deepEqual([code, model.of('agent').length], [0, 0]);
  assert.match(stdout, /trust is none, so the agent and ask rules were not run/);
  assert.deepEqual(summary(await repo.config('model: { trust: advise }').review()), ['critical advises']);
});

test("overrides and ignore comments hold for the model's findings", async (t) => {
  const { repo } = await stagedForModel(t, { agent: inTurn(commenting(BUG)) }, 'rules: { model/review: low }');
  assert.deepEqual(summary(await repo.review()), ['low advises']);
  repo
    .config('')
    .stage({ 'checkout.js': checkout(`${BUG} // ocr-hooks-ignore model/review: in hundredths of a cent`) });
  assert.deepEqual(summary(await repo.review()), []);
});

const ASK_RULE = `{ id: cents, description: Amounts stay in cents., severity: critical, pattern: '\\* 100', ask: Is this an amount? }`;

for (const [title, question, config, expected] of [
  ['yes', () => YES, '', ['critical blocks']],
  ['a weak yes', () => sure(0.7), '', ['critical advises']],
  ['no', () => NO, '', []],
  ['yes from a model that only advises', () => YES, 'model: { trust: advise }', ['critical advises']],
  ['no model that is trusted', () => NO, 'model: { trust: none }', ['critical advises']],
]) {
  test(`an ask rule with ${title}`, async (t) => {
    const { repo, model } = await stagedForModel(t, { question }, config);
    assert.deepEqual(summary(await repo.write({ '.ocr-hooks/rules/cents.yaml': ASK_RULE }).review()), expected);
    for (const { last } of model.of('question')) assert.match(last, /\* 100.*Is this an amount\?/s);
  });
}

test("the team's guidance reaches the agent", async (t) => {
  const { repo, model } = await stagedForModel(t, {}, 'guidance: [AGENTS.md]');
  await repo.write({ 'AGENTS.md': 'Never round money.' }).review();
  assert.match(model.of('agent')[0].last, /Never round money/);
});

test('a commit that a rule stops waits for no model, unless that finding is dismissed', async (t) => {
  const { repo, model } = await stagedForModel(t);
  const commit = () => repo.run('git', ['commit', '-m', 'Next']);
  repo.hook().stage({ 'key.js': SECRET_LINE });
  const { code, output } = await commit();
  assert.deepEqual([code, model.requests.length], [1, 0]);
  assert.match(output, /the model reads it once no rule blocks/);
  const [{ id }] = (await repo.review(['--staged', '--no-model'])).comments;
  await repo.cli(['dismiss', id, '--reason', 'Revoked long ago']);
  assert.equal((await commit()).code, 0);
  assert.equal(model.of('agent').length, 2);
});

test('a model that keeps quoting what is not there is stopped before max_steps', async (t) => {
  const agent = ({ body }) => commenting(`nowhere(${body.messages.length});`);
  const { repo, model } = await stagedForModel(t, { agent });
  assert.match((await repo.review()).files[0].reason, /repeating/);
  assert.equal(model.of('agent').length, 3);
});
