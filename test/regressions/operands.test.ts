import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findingsOf } from '../analysis/support.ts';

const python = (condition: string) => ({ 'wait.py': `def wait(self, limit):\n    if ${condition}:\n        nap()\n` });
const script = (condition: string) => ({
  'wait.js': `function wait(delay, limit) {\n  if (${condition}) nap();\n}\n`,
});
const warnings = async (before: Record<string, string>, after: Record<string, string>) =>
  findingsOf('regressions/falsy-as-missing', before, after);

for (const [file, before, after] of [
  [python, 'self.delay is not None and limit is not None', 'self.delay is not None'],
  [python, 'self.delay is None or limit is None', 'self.delay is None'],
  [script, 'delay != null && limit != null', 'delay != null'],
  [script, 'delay !== undefined && limit > 0', 'delay !== undefined'],
] as const) {
  test(`the operand that stays is not edited when \`${before}\` becomes \`${after}\``, async () => {
    assert.deepEqual(await warnings(file(before), file(after)), []);
  });
}

test('an operand that does become a test for truth is reported', async () => {
  const findings = await warnings(python('self.delay is not None and limit > 0'), python('self.delay and limit > 0'));
  assert.equal(findings.length, 1);
});
