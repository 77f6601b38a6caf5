import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { packageRoot } from '../../lib/package-root.ts';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';

/** A phrase that only one command's code holds. */
const PHRASES = {
  fix: 'GIT binary patch',
  explain: 'In plain words',
  dismiss: 'Nothing was dismissed',
  stats: 'Block rate and wait',
  report: 'Content-Security-Policy',
  'generate-test': 'regression test for finding',
  trailer: 'no trailer was added',
};

function commandsIn(files) {
  const code = files.map((file) => readFileSync(file, 'utf8')).join('\n');
  return Object.keys(PHRASES).filter((name) => code.includes(PHRASES[name]));
}

test('a hook that blocks and records loads none of the commands', async (t) => {
  const dist = join(packageRoot, 'dist');
  const bundle = readdirSync(dist, { recursive: true }).filter((name) => /\.[cm]?js$/.test(name));
  assert.deepEqual(commandsIn(bundle.map((name) => join(dist, name))), Object.keys(PHRASES));

  // V8's coverage names every script that the process loaded.
  const box = new Sandbox(t).stage({ 'a.js': SECRET_LINE });
  assert.equal((await box.cli(['hook', 'pre-commit'], { env: { NODE_V8_COVERAGE: box.path('../v8') } })).code, 1);
  const loaded = readdirSync(box.path('../v8'))
    .flatMap((name) => JSON.parse(box.read(`../v8/${name}`)).result)
    .flatMap(({ url }) => (url.startsWith('file:') ? [fileURLToPath(url)] : []));
  assert.ok(loaded.some((file) => readFileSync(file, 'utf8').includes('history.jsonl')));
  assert.deepEqual(commandsIn(loaded), []);
});
