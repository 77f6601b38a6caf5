import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findingsOf } from '../analysis/support.ts';

const HELPER = 'func half(n int) int {\n\treturn n / 2\n}\n';
const USER = 'package shop\n\nfunc Price(n int) int {\n\treturn half(n)\n}\n';
const BEFORE = { 'price.go': `${USER}\n${HELPER}`, 'util.go': 'package shop\n' };

test('a function that is removed while in use is reported', async () => {
  const findings = await findingsOf('regressions/lost-definition', BEFORE, { 'price.go': USER });
  assert.deepEqual(
    findings.map(({ file }) => file.path),
    ['price.go'],
  );
});

test('a function that moves to another file of its package is not lost', async () => {
  const edits = { 'price.go': USER, 'util.go': `package shop\n\n${HELPER}` };
  assert.deepEqual(await findingsOf('regressions/lost-definition', BEFORE, edits), []);
});
