import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resolveConfig } from '../../lib/config/load.ts';
import { readPacks } from '../../lib/rules/load.ts';
import { runRules } from '../../lib/rules/run.ts';
import { places, Sandbox } from '../support/sandbox.ts';
import { changeOf, findingsOf } from './support.ts';

const PAY = 'export function pay(amount: number) {\n  send(amount);\n}\n';
const SHOP = { 'pay.ts': `// Payments.\n${PAY}`, 'cart.ts': "import { pay } from './pay';\n\npay(1);\n" };
const RENAMED = { 'pay.ts': SHOP['pay.ts'].replace('pay(', 'charge(') };

test('a commit that renames an imported function is stopped, with both locations', async (t) => {
  const box = new Sandbox(t).hook();
  box.commit(SHOP);
  // The caller is mended on the disk, but that is not what git will record.
  box.stage(RENAMED).write({ 'cart.ts': SHOP['cart.ts'].replace('{ pay }', '{ charge as pay }') });
  const { code, output } = await box.run('git', ['commit', '-m', 'Rename']);
  assert.equal(code, 1);
  assert.match(output, /pay\.ts:2[\s\S]*cart\.ts:1/);
  assert.equal((await box.run('git', ['commit', '-am', 'Rename'])).code, 0);
});

test('a moved file that is still imported blocks, and a deleted one warns', async (t) => {
  const box = new Sandbox(t);
  box.commit(SHOP);
  box.git('mv', 'pay.ts', 'payments.ts');
  const moved = await box.review();
  assert.deepEqual([moved.verdict, places(moved)], ['block', ['payments.ts:1']]);
  assert.match(moved.comments[0].content, /pay\.ts is still used at cart\.ts:1/);
  box.git('rm', '-qf', 'payments.ts');
  const deleted = await box.review();
  assert.deepEqual([deleted.verdict, places(deleted), deleted.comments[0].severity], ['pass', ['pay.ts:1'], 'high']);
});

test('a call that no longer fits is reported at the signature, with the reason', async () => {
  const [finding] = await findingsOf('impact/', SHOP, {
    'pay.ts': SHOP['pay.ts'].replace('number', 'number, fee: number'),
  });
  assert.deepEqual([finding?.startLine, finding?.severity], [2, 'critical']);
  assert.match(finding?.message ?? '', /Of the calls to `pay`, cart\.ts:3 does not pass `fee`\./);
});

test('a broken test, or a call in plain JavaScript, warns and does not block', async () => {
  const [inTest] = await findingsOf('impact/', { 'pay.ts': SHOP['pay.ts'], 'pay.test.ts': SHOP['cart.ts'] }, RENAMED);
  const [inScript] = await findingsOf(
    'impact/',
    { 'a.js': 'function f(a) {}\nf(1);\n' },
    { 'a.js': 'function f() {}\nf(1);\n' },
  );
  assert.deepEqual([inTest?.severity, inScript?.severity], ['high', 'high']);
});

test('a function that moves along with its imports breaks nothing', async () => {
  const edits = { 'pay.ts': null, 'bank.ts': PAY, 'cart.ts': SHOP['cart.ts'].replace('./pay', './bank') };
  assert.deepEqual(await findingsOf('impact/', SHOP, edits), []);
});

test('a change that leaves every signature usable reads no other file', async () => {
  const rules = (await readPacks()).filter(({ id }) => /^(impact|maintainability|coverage)\//.test(id));
  const edits = [
    PAY.replace('send', 'post'),
    PAY.replace('number', 'number, fee = 0'),
    `${PAY}export const RATE = 2;\n`,
  ];
  for (const text of edits) {
    const change = changeOf(SHOP, { 'pay.ts': text });
    const refuse = () => Promise.reject(new Error('The project was read.'));
    change.snapshot = { list: refuse, read: refuse, search: refuse };
    const results = await runRules(rules, { file: change.files[0] as never, change, config: resolveConfig({}, {}) });
    assert.deepEqual([results.failures, results.findings], [[], []]);
  }
});
