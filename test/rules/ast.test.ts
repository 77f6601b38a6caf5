import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run } from './support.ts';

const EVAL = "{ id: eval, description: d, ast: { pattern: 'eval($$$A)' } }";
const NO_RETURN = `
id: no-return
description: d
ast: { kind: function_declaration, not: { has: { kind: return_statement, stopBy: end } } }`;

test('matches code, and not comments or strings', async () => {
  assert.deepEqual((await run(EVAL, '// eval(a)\n"eval(b)";\neval(c);\n')).lines, [3]);
});

test('old code is not reported, wherever the change leaves it', async () => {
  const before = 'a();\nb();\neval(x, "y");\nc();\n';
  for (const after of [
    'z();\nb();\neval(x, "y");\nc();\n',
    'a();\neval(x, "y");\nc();\n',
    'eval(x, "y");\na();\nb();\nc();\n',
    'a();\nb();\nif (ok) {\n  eval(x, "y");\n}\nc();\n',
    "a();\nb();\neval(\n  x,\n  'y',\n);\nc();\n",
  ]) {
    assert.deepEqual((await run(EVAL, after, { before })).lines, [], after);
  }
});

test('a copy of an old match is new, and so is an edited one', async () => {
  assert.deepEqual((await run(EVAL, 'eval(x);\neval(x);\n', { before: 'eval(x);\n' })).lines, [2]);
  assert.deepEqual((await run(EVAL, 'eval(input);\n', { before: 'eval(x);\n' })).lines, [1]);
});

test('a large node is new only if the change made it match', async () => {
  const before = 'function f() {\n  a();\n  b();\n}\n';
  assert.deepEqual((await run(NO_RETURN, before.replace('b()', 'c()'), { before })).lines, []);
  assert.deepEqual((await run(NO_RETURN, before.replace('f()', 'f(x)'), { before })).lines, []);
  assert.deepEqual((await run(NO_RETURN, before, { before: before.replace('b()', 'b();\n  return 1') })).lines, [1]);
});

test('rules keep their own utils and constraints when they are searched together', async () => {
  const rule = (name: string) => `
- id: ${name}
  description: d
  ast:
    rule: { matches: call }
    utils: { call: { pattern: '${name}($A)' } }
    constraints: { A: { regex: '^${name}' } }`;
  const { findings } = await run(rule('f') + rule('g'), 'f(f1);\nf(g1);\ng(f1);\nif (x) { g(g1); }\n');
  assert.deepEqual(
    findings.map((finding) => `${finding.ruleId}:${finding.startLine}`),
    ['f:1', 'g:4'],
  );
});

test('a fix gives whole lines, with its variables filled in', async () => {
  const rule = "{ id: log, description: d, ast: { pattern: 'console.$M($$$A)' }, fix: 'log.$M($$$A)' }";
  for (const lead of ['', '\n\t', '// é😀\n  ']) {
    const { findings } = await run(rule, `${lead}x = '😀' + console.warn(a,  'é',\n  b); // why\n`);
    assert.equal(findings[0]?.suggestion, `${lead.split('\n').at(-1)}x = '😀' + log.warn(a,  'é',\n  b); // why`);
  }
});

test('a rule that cannot run is a failure, and the others still run', async () => {
  const rules = `[${EVAL}, { id: broken, description: d, ast: { kind: no_such_kind } }]`;
  const { lines, failures } = await run(rules, 'eval(x);\n');
  assert.deepEqual(lines, [1]);
  assert.match(failures.join(), /^rule broken could not run: .*no_such_kind/);
});

test('a rule without languages is left out where it makes no sense', async () => {
  assert.deepEqual((await run(NO_RETURN, 'def f(): pass\n', { path: 'a.py' })).failures, []);
});

test('a file too large to parse is a failure', async () => {
  assert.match((await run(EVAL, 'a();\n'.repeat(250_000))).failures.join(), /over the 1 MB/);
});

test('keywords find a call that starts above the changed line', async () => {
  const rule = "{ id: q, description: d, keywords: QUERY, ast: { pattern: 'query($A + $B)' } }";
  assert.deepEqual((await run(rule, "query(\n  'a' + b\n);\n", { before: "query(\n  'a'\n);\n" })).lines, [1]);
});
