import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { packageRoot } from '../../lib/package-root.ts';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';

/** A word that only the part's own code holds. */
const TEAM_PARTS = {
  'GitHub client': 'x-github-api-version',
  'GitHub review': 'ocr-hooks:summary',
  Markdown: 'did not fit here',
  SARIF: 'sarif-schema',
  GitLab: 'check_name',
  notices: 'more_findings',
  webhooks: 'msg_type',
};

test('a hook loads no code for CI or webhooks, whether it passes or blocks', async (t) => {
  const sandbox = new Sandbox(t);
  // V8's coverage report names every script that was loaded.
  const env = { NODE_V8_COVERAGE: join(sandbox.home, 'coverage') };
  assert.equal((await sandbox.stage({ 'a.js': 'calm();\n' }).cli(['hook', 'pre-commit'], { env })).code, 0);
  assert.equal((await sandbox.stage({ 'a.js': SECRET_LINE }).cli(['hook', 'pre-commit'], { env })).code, 1);

  const textsIn = (folder, names) => names.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
  const report = textsIn(env.NODE_V8_COVERAGE, readdirSync(env.NODE_V8_COVERAGE));
  const dist = join(packageRoot, 'dist');
  const chunks = readdirSync(dist).filter((name) => name.endsWith('.js'));
  const loaded = textsIn(
    dist,
    chunks.filter((name) => report.includes(`/dist/${name}"`)),
  );
  const everything = textsIn(dist, chunks);
  assert.ok(loaded.includes('If it is wrong'));
  for (const [part, word] of Object.entries(TEAM_PARTS)) {
    assert.deepEqual([part, everything.includes(word), loaded.includes(word)], [part, true, false]);
  }
});
