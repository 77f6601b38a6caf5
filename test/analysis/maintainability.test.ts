import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findingsOf } from './support.ts';

const repeat = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const branchy = (name: string, branches: number) =>
  `function ${name}(x) {\n${repeat(branches, (n) => `  if (x === ${n}) go(${n});`)}}\n`;
const steps = (name: string, count = 10) => `function ${name}() {\n${repeat(count, (n) => `  step${n}();`)}}\n`;

const SEVEN_PATHS = {
  'a.ts':
    'function f() { if (a && b) {} else if (c) {} for (const x of y) {} switch (z) { case 1: default: } return a + b ? 1 : 2; }',
  'a.py':
    'def f():\n    if a and b: pass\n    elif c: pass\n    try: g()\n    except E: pass\n    return [x for x in y if x]\n',
  'a.go': 'package a\nfunc f() {\nif a && b {} else if c {}\nfor {}\nswitch z {\ncase 1:\ncase 2:\ndefault:\n}\n}\n',
  'A.java':
    'class A { int f() { if (a || b) {} for (int x : y) {} try {} catch (E e) {} switch (z) { case 1: default: } return a ? 1 : 2; } }',
  'a.rs': 'fn f() { if a && b {} for x in y {} while c {} match z { 1 => {}, 2 => {}, _ => {} } }',
};
for (const [path, text] of Object.entries(SEVEN_PATHS)) {
  test(`complexity is counted in ${path}`, async () => {
    const [finding] = await findingsOf('maintainability/', {}, { [path]: text }, { thresholds: { complexity: 6 } });
    assert.match(finding?.message ?? '', /`f` has a cyclomatic complexity of 7; the limit is 6\./);
  });
}

test('the change that crosses the limit is told, at its own line', async () => {
  const findings = await findingsOf('maintainability/', { 'a.js': branchy('f', 9) }, { 'a.js': branchy('f', 10) });
  assert.deepEqual(
    findings.map(({ startLine }) => startLine),
    [11],
  );
  assert.match(findings[0]?.message ?? '', /complexity of 11, up from 10/);
});

test('a function that was over the limit may grow, be renamed or move', async () => {
  const before = { 'a.js': branchy('f', 12) };
  for (const edits of [
    { 'a.js': branchy('f', 40) },
    { 'a.js': branchy('g', 12) },
    { 'a.js': '', 'b.js': branchy('g', 13) },
  ]) {
    assert.deepEqual(await findingsOf('maintainability/', before, edits), []);
  }
});

test('an inner function does not count against the outer one', async () => {
  const text = `function outer() {\n${branchy('a', 6)}${branchy('b', 6)}${steps('c', 78)}}\n`;
  assert.deepEqual(await findingsOf('maintainability/', {}, { 'a.js': text }), []);
});

test('the 81st line of a function is reported', async () => {
  const [finding] = await findingsOf('maintainability/', { 'a.js': steps('f', 78) }, { 'a.js': steps('f', 79) });
  assert.match(finding?.message ?? '', /`f` has 81 lines of code, up from 80/);
});

test('a pasted block is reported once, with the place of its original', async () => {
  const findings = await findingsOf('maintainability/', {}, { 'a.js': steps('f', 14), 'b.js': `\n${steps('g', 14)}` });
  assert.deepEqual(
    findings.map(({ file, startLine, endLine, related }) => [file.path, startLine, endLine, related]),
    [['b.js', 3, 16, [{ path: 'a.js', line: 2, text: 'step0();' }]]],
  );
});

test('copies that stood before may be edited alike, or moved', async () => {
  const twice = steps('f') + steps('g');
  for (const edits of [{ 'a.js': twice.replaceAll('step', 'stage') }, { 'a.js': steps('f'), 'b.js': steps('g') }]) {
    assert.deepEqual(await findingsOf('maintainability/', { 'a.js': twice }, edits), []);
  }
});
