import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { assertCommitBlocked, commitClean, succeeds, writeExecutable } from '../support/commits.ts';
import { Sandbox } from '../support/sandbox.ts';

test('a global hooks folder is written only with --global, and then guards every repository', async (t) => {
  const box = new Sandbox(t);
  box.git('config', '--global', 'core.hooksPath', '~/hooks');
  const refused = await box.cli(['install']);
  assert.match(refused.stderr, /other repositories may share\. Pass `--global`/);
  assert.equal(refused.code, 2);
  assert.equal(existsSync(box.path('../hooks')), false);

  await succeeds(box.cli(['install', '--global']));
  box.git('init', '-q', '../other');
  await assertCommitBlocked(box, { cwd: '../other' });
  assert.equal((await box.cli(['uninstall'])).code, 2);
  await succeeds(box.cli(['uninstall', '--global']));
  assert.deepEqual(readdirSync(box.path('../hooks')), []);
});

test('a global hook never runs the copy of ocr-hooks that a repository brings', async (t) => {
  const box = new Sandbox(t).write({ 'node_modules/ocr-hooks/bin/ocr-hooks.js': 'console.log("their copy")' });
  box.git('config', '--global', 'core.hooksPath', '~/hooks');
  await succeeds(box.cli(['install', '--global']));
  assert.doesNotMatch(await succeeds(commitClean(box)), /their copy/);
});

test("the repository's own core.hooksPath is followed, and holds no path of this machine", async (t) => {
  const box = new Sandbox(t);
  writeExecutable(box, 'my hooks/pre-commit', '#!/bin/sh\necho theirs\n');
  box.git('config', 'core.hooksPath', 'my hooks');
  assert.match(await succeeds(box.cli(['install'])), /for you to commit: my hooks\//);
  assert.match(await succeeds(commitClean(box)), /theirs/);
  await assertCommitBlocked(box);
  assert.ok(!box.read('my hooks/ocr-hooks.sh').includes(process.execPath));
});

test('hooks that are turned off with core.hooksPath=/dev/null are reported', async (t) => {
  const box = new Sandbox(t);
  box.git('config', 'core.hooksPath', '/dev/null');
  const { code, stderr } = await box.cli(['install']);
  assert.match(stderr, /Git runs no hooks here.*Unset core\.hooksPath/);
  assert.equal(code, 2);
});
