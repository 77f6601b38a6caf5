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
import { Sandbox } from '../support/sandbox.ts';
import { needs } from '../support/tools.ts';

const THEIRS = 'pre-commit:\n  commands:\n    theirs: { run: echo their-job }\n';

const CONFIGS = {
  'a comment and no final newline': `# Ours\n${THEIRS.trimEnd()}`,
  'a list of extends, a BOM and CRLF': `\ufeffextends:\n  - more.yml\n${THEIRS}`.replaceAll('\n', '\r\n'),
  'a one-line list and its own source_dir': `extends: [more.yml]\nsource_dir: tools\n${THEIRS}`,
};

for (const [kind, config] of Object.entries(CONFIGS)) {
  test(`a lefthook config with ${kind} keeps its jobs, and comes back byte for byte`, needs('lefthook'), async (t) => {
    const box = new Sandbox(t);
    box.commit({ 'lefthook.yml': config, 'more.yml': '{}\n' });
    await succeeds(box.run('lefthook', ['install']));
    const before = everything(box);
    assert.match(await succeeds(box.cli(['install'])), /pre-commit runs through lefthook/);
    assert.match(await succeeds(box.cli(['install'])), /already installed/);
    assert.match(await succeeds(commitClean(box)), /their-job/);
    await assertCommitBlocked(box);
    await succeeds(box.cli(['uninstall']));
    assert.deepEqual(everything(box), { ...before, 'notes.txt': everything(box)['notes.txt'] });
  });
}

test('lefthook reviews the push of a branch that is not checked out', needs('lefthook'), async (t) => {
  const box = new Sandbox(t);
  box.addRemote();
  box.commit({ 'a.txt': '' });
  assert.match(await succeeds(box.cli(['install', '--manager', 'lefthook'])), /pre-push runs through lefthook/);
  await succeeds(box.run('git', ['push', '--set-upstream', 'origin', 'main']));
  await assertPushBlocked(box);
});

test('an existing hook, which lefthook would rename, keeps running', needs('lefthook'), async (t) => {
  const box = new Sandbox(t);
  box.addRemote();
  box.commit({ 'lefthook.yml': THEIRS });
  writeExecutable(box, '.git/hooks/pre-push', '#!/bin/sh\necho their-hook\n');
  assert.match(await succeeds(box.cli(['install'])), /pre-push runs through git/);
  assert.match(await succeeds(box.run('git', ['push', 'origin', 'main'])), /their-hook/);
  await assertPushBlocked(box);
});

test('a TOML config is left alone, and the line to add is named', needs('lefthook'), async (t) => {
  const box = new Sandbox(t).write({ 'lefthook.toml': '' });
  const before = everything(box);
  const { code, stderr } = await box.cli(['install']);
  assert.match(stderr, /Add "\.ocr-hooks\/lefthook\.yml" to "extends" in lefthook\.toml/);
  assert.equal(code, 2);
  assert.deepEqual(everything(box), before);
  box.write({ 'lefthook.toml': 'extends = [".ocr-hooks/lefthook.yml"]\n' });
  await succeeds(box.cli(['install']));
  await assertCommitBlocked(box);
});

test('lefthook reviews a commit that only deletes a file, and is taken down again', needs('lefthook'), async (t) => {
  const box = new Sandbox(t);
  const before = everything(box);
  box.commit({ 'a.txt': 'a\n' });
  await succeeds(box.cli(['install', '--manager', 'lefthook']));
  box.git('rm', '-q', 'a.txt');
  const env = { OCR_HOOKS_SKIP: '1' };
  assert.match(await succeeds(box.run('git', ['commit', '-m', 'Delete'], { env })), /OCR_HOOKS_SKIP is set/);
  await succeeds(box.cli(['uninstall']));
  assert.deepEqual(everything(box), before);
});
