import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { findOnPath } from '../../lib/install/tools.ts';
import { assertCommitBlocked, commitClean, succeeds } from '../support/commits.ts';
import { Sandbox } from '../support/sandbox.ts';

const RECORD = '.git/ocr-hooks/installed';

/** As a desktop git client has it: neither node nor npx. */
function barePath(box: Sandbox): { PATH: string } {
  mkdirSync(box.path('../bin'));
  for (const name of ['git', 'sh', 'cat', 'dirname']) symlinkSync(findOnPath(name) ?? name, box.path(`../bin/${name}`));
  return { PATH: box.path('../bin') };
}

test('the hooks run with no node on PATH', async (t) => {
  const box = new Sandbox(t);
  await succeeds(box.cli(['install']));
  await assertCommitBlocked(box, { env: barePath(box) });
});

test('when the recorded node is gone, the one on PATH serves; with neither, the commit stops and says why', async (t) => {
  const box = new Sandbox(t);
  await succeeds(box.cli(['install']));
  box.write({ [RECORD]: box.read(RECORD).replace(process.execPath, box.path('gone')) });
  await assertCommitBlocked(box);
  const env = barePath(box);
  const { code, output } = await commitClean(box, { env });
  assert.match(output, /nothing was reviewed, because node was not found.*\n.*OCR_HOOKS_SKIP=1/);
  assert.equal(code, 1);
  await succeeds(commitClean(box, { env: { ...env, OCR_HOOKS_SKIP: '1' } }));
});

test('when ocr-hooks itself is gone, the commit stops and says why', async (t) => {
  const box = new Sandbox(t);
  await succeeds(box.cli(['install']));
  box.write({ [RECORD]: `1\n${process.execPath}\n${box.path('gone')}\n` });
  const { code, output } = await commitClean(box, { env: barePath(box) });
  assert.match(output, /nothing was reviewed, because ocr-hooks was not found/);
  assert.equal(code, 1);
});
