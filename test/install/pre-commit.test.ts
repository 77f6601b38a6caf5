import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertCommitBlocked,
  assertPushBlocked,
  commitClean,
  everything,
  succeeds,
  writeExecutable,
} from '../support/commits.ts';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { needs } from '../support/tools.ts';

const CONFIG = '.pre-commit-config.yaml';
const THEIRS = `repos:
-   repo: local
    hooks:
    -   { id: theirs, name: their-job, entry: "true", language: system }
fail_fast: false
`;

test('the framework runs the review beside its hooks, and uninstall restores it', needs('pre-commit'), async (t) => {
  const box = new Sandbox(t);
  box.addRemote();
  box.commit({ [CONFIG]: THEIRS, 'notes.txt': '' });
  await succeeds(box.run('pre-commit', ['install', '-t', 'pre-commit', '-t', 'pre-push']));
  const before = everything(box);
  assert.match(await succeeds(box.cli(['install'])), /pre-commit runs through pre-commit\n.*pre-push runs through git/);
  assert.match(await succeeds(box.cli(['install'])), /already installed/);
  box.git('add', '--all');
  assert.match(await succeeds(commitClean(box)), /their-job\.+Passed\nocr-hooks\.+Passed/);
  await assertCommitBlocked(box);
  await assertPushBlocked(box);

  const all = await box.write({ 'notes.txt': SECRET_LINE }).run('git', ['commit', '--all', '-m', 'Change']);
  assert.match(all.output, /notes\.txt:1/);
  await succeeds(box.write({ 'notes.txt': '' }).cli(['uninstall']));
  assert.deepEqual(everything(box), before);
});

test('the framework is set up where it was not, and taken down again', needs('pre-commit'), async (t) => {
  const box = new Sandbox(t);
  writeExecutable(box, '.git/hooks/pre-commit', '#!/bin/sh\necho ran >>../log\n');
  const before = everything(box);
  await succeeds(box.cli(['install']));
  await succeeds(box.cli(['install', '--manager', 'pre-commit']));
  await assertCommitBlocked(box);
  assert.equal(box.read('../log'), 'ran\n');
  await succeeds(box.cli(['uninstall']));
  assert.deepEqual(everything(box), before);
});

test('our hooks survive a later `pre-commit install`', needs('pre-commit'), async (t) => {
  const box = new Sandbox(t);
  await succeeds(box.cli(['install']));
  box.commit({ [CONFIG]: THEIRS });
  await succeeds(box.run('pre-commit', ['install']));
  await assertCommitBlocked(box);
});

test('a config that is not valid YAML is left alone', needs('pre-commit'), async (t) => {
  const box = new Sandbox(t).write({ [CONFIG]: 'repos: [\n' });
  const before = everything(box);
  const { code, stderr } = await box.cli(['install']);
  assert.match(stderr, /not YAML that ocr-hooks can edit/);
  assert.equal(code, 2);
  assert.deepEqual(everything(box), before);
});
