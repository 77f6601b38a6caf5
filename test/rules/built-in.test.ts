import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { testRule } from '../../lib/rules/examples.ts';
import { COMPILED_PACKS, readPacks } from '../../lib/rules/load.ts';

for (const rule of await readPacks()) {
  test(`${rule.id} has bad and good examples, and they hold`, async () => {
    assert.ok(rule.examples?.bad?.length && rule.examples.good?.length, `${rule.origin}: add examples`);
    assert.deepEqual(await testRule(rule), []);
  });
}

test('a hook loads the packs without their examples', () => {
  const rules = JSON.parse(readFileSync(COMPILED_PACKS, 'utf8'));
  assert.ok(rules.length > 0);
  assert.ok(rules.every((rule: object) => !('examples' in rule)));
});
