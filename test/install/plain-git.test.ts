import assert from 'node:assert/strict';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { assertCommitBlocked, assertPushBlocked, commitClean, everything, succeeds } from '../support/commits.ts';
import { Sandbox } from '../support/sandbox.ts';

test('with no package.json, the hooks stop a secret at commit and at push, and let clean work by', async (t) => {
  const box = new Sandbox(t);
  box.addRemote();
  const said = await succeeds(box.cli(['install']));
  assert.match(said, /pre-commit runs through git\n.*pre-push runs through git/);
  assert.equal(box.git('status', '--porcelain'), '');
  await assertCommitBlocked(box);
  await succeeds(commitClean(box));
  await succeeds(box.run('git', ['push', 'origin', 'main']));
  await assertPushBlocked(box);
});

test('a second install changes nothing, and uninstall leaves nothing', async (t) => {
  const box = new Sandbox(t);
  const before = everything(box);
  await succeeds(box.cli(['install']));
  const installed = everything(box);
  assert.match(await succeeds(box.cli(['install'])), /already installed/);
  assert.deepEqual(everything(box), installed);
  assert.match(await succeeds(box.cli(['uninstall'])), /Removed/);
  assert.deepEqual(everything(box), before);
  assert.equal(existsSync(box.path('.git/ocr-hooks')), false);
  assert.match(await succeeds(box.cli(['uninstall'])), /not installed/);
});

test('install from a subfolder makes a missing hooks folder, and mends a hook that lost its executable bit', async (t) => {
  const box = new Sandbox(t).write({ 'src/a.txt': '' });
  rmSync(box.path('.git/hooks'), { recursive: true });
  await succeeds(box.cli(['install'], { cwd: 'src' }));
  chmodSync(box.path('.git/hooks/pre-commit'), 0o644);
  await succeeds(box.cli(['install'], { cwd: 'src' }));
  await assertCommitBlocked(box, { cwd: 'src' });
});

test('one install serves every linked worktree', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.txt': '' });
  box.git('worktree', 'add', '-q', '../linked');
  await succeeds(box.cli(['install'], { cwd: '../linked' }));
  await assertCommitBlocked(box, { cwd: '../linked' });
  await assertCommitBlocked(box);
});

test('an unknown manager, or no repository, is an error that names the remedy', async (t) => {
  const box = new Sandbox(t);
  const unknown = await box.cli(['install', '--manager', 'huskey']);
  assert.match(unknown.stderr, /no hook manager "huskey". Choose one of husky, lefthook, pre-commit, git/);
  const outside = await box.cli(['install'], { cwd: '..' });
  assert.match(outside.stderr, /not in a git repository.*git init/);
  assert.deepEqual([unknown.code, outside.code], [2, 2]);
});
