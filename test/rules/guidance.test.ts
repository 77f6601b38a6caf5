import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { type TestContext, test } from 'node:test';
import { loadConfig } from '../../lib/config/load.ts';
import { GUIDANCE_CHARACTERS, guidanceFor } from '../../lib/rules/guidance.ts';
import { FAKE_TOKEN, Sandbox } from '../support/sandbox.ts';

function repository(t: TestContext, files: Record<string, string>) {
  const box = new Sandbox(t).write(files);
  process.env.XDG_CONFIG_HOME = box.home;
  const guidance = async (path: string) => guidanceFor(path, { repo: box, config: await loadConfig(box.root) });
  return { box, guidance };
}

const CONFIG = '.ocr-hooks/config.yaml';
const RULE_JSON = '.opencodereview/rule.json';

test('a guidance file is read only if the config names it', async (t) => {
  assert.equal(await repository(t, { 'AGENTS.md': 'Root.' }).guidance('a.js'), '');
});

test('a bare name counts in each folder above the file, the nearest first', async (t) => {
  const { guidance } = repository(t, {
    [CONFIG]: 'guidance: [AGENTS.md, docs/style.md]',
    'AGENTS.md': '\ufeffRoot.\r\nMore.\r\n',
    'api/AGENTS.md': 'Api.',
    'web/AGENTS.md': 'Web.',
    'docs/style.md': 'Style.',
  });
  assert.equal(await guidance('api/v1/a.js'), 'Api.\n\nRoot.\nMore.\n\nStyle.');
  assert.equal(await guidance('a.js'), 'Root.\nMore.\n\nStyle.');
});

test('a long file is cut, and leaves room for a short one', async (t) => {
  const { guidance } = repository(t, { [CONFIG]: 'guidance: [a.md, b.md]', 'a.md': 'a '.repeat(9000), 'b.md': 'B.' });
  const text = await guidance('a.js');
  assert.equal(text.length, GUIDANCE_CHARACTERS);
  assert.ok(text.endsWith('…\n\nB.'));
});

test("neither a secret nor a file outside the repository's own reaches the model", async (t) => {
  const { box, guidance } = repository(t, {
    [CONFIG]: 'guidance: [../private.md, link.md, .git/config, .env, a.md]',
    '../private.md': 'Private.',
    '.env': 'A=1',
    'a.md': `Use ${FAKE_TOKEN}.`,
  });
  symlinkSync('../private.md', box.path('link.md'));
  assert.equal(await guidance('a.js'), 'Use ********.');
});

test("OpenCodeReview's first matching rule holds, by its own reading of globs", async (t) => {
  const rules = [
    { path: '*.java', rule: 'Root Java.' },
    { path: 'SRC/**/*.{ts,tsx}', rule: 'Scripts.', merge_system_rule: true },
    { path: '**/*.rs', rule: 'docs/missing.md' },
    { path: '**/*.rs', rule: 'docs/rust.md' },
    { path: '**', rule: 'The rest.' },
  ];
  const { guidance } = repository(t, { [RULE_JSON]: JSON.stringify({ rules }, null, '\t'), 'docs/rust.md': 'Rust.' });
  const texts = await Promise.all(['A.java', 'x/A.java', 'src/x/a.tsx', 'x/a.rs'].map(guidance));
  assert.deepEqual(texts, ['Root Java.', 'The rest.', 'Scripts.', 'Rust.']);
});
