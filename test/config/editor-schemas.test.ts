import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { packageRoot } from '../../lib/package-root.ts';
import { editorSchemas } from '../../scripts/editor-schemas.ts';

const read = (...path: string[]) => readFileSync(join(packageRoot, ...path), 'utf8');
const checker = (name: string) => new Ajv({ strict: false }).compile(JSON.parse(read('schemas', `${name}.json`)));

test('the schemas for editors are in step with the code', () => {
  for (const [file, schema] of editorSchemas()) {
    const remedy = `${file} is out of date. Run \`npx tsx scripts/write-schemas.ts\`.`;
    assert.equal(readFileSync(file, 'utf8'), `${JSON.stringify(schema, null, 2)}\n`, remedy);
  }
});

test('the config schema takes what the tool takes, and refuses its faults', () => {
  const isValid = checker('config');
  assert.ok(isValid(parse('{ guidance: AGENTS.md, review: { exclude_patterns: [a] }, rules: { a: false, b: off } }')));
  for (const fault of ['revew: {}', 'review: { block_on: severe }', 'review: { max_steps: 0 }', 'guidance: [1]']) {
    assert.equal(isValid(parse(fault)), false, fault);
  }
});

test('the rule schema takes every built-in pack, and refuses a faulty rule', () => {
  const isValid = checker('rules');
  const packs = readdirSync(join(packageRoot, 'rules'), { recursive: true, encoding: 'utf8' });
  for (const pack of packs.filter((name) => name.endsWith('.yaml'))) {
    assert.ok(isValid(parse(read('rules', pack), { merge: true })), pack);
  }
  for (const fault of ['{ description: d, pattern: p }', '[{ id: a, description: d, patern: p }]']) {
    assert.equal(isValid(parse(fault)), false, fault);
  }
});
