import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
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

const PRE_COMMIT = '.git/hooks/pre-commit';

const HOOKS = {
  'sh that ends in exit 0, with no final newline': '#!/bin/sh\necho ran >>../log\nexit 0',
  'sh with no shebang': 'echo ran >>../log\n',
  'sh saved as Latin-1': Buffer.from('#!/bin/sh\n# café\necho ran >>../log\n', 'latin1'),
  JavaScript: "#!/usr/bin/env node\nrequire('fs').appendFileSync('../log', 'ran\\n');\n",
};

for (const [kind, content] of Object.entries(HOOKS)) {
  test(`a hook in ${kind} runs once beside ours, and comes back byte for byte`, async (t) => {
    const box = new Sandbox(t);
    writeExecutable(box, PRE_COMMIT, content);
    const before = everything(box);
    await succeeds(box.cli(['install']));
    await succeeds(box.cli(['install']));
    await assertCommitBlocked(box);
    assert.equal(box.read('../log'), 'ran\n');
    await succeeds(box.cli(['uninstall']));
    assert.deepEqual(everything(box), before);
  });
}

test("a failing hook's exit code is kept", async (t) => {
  const box = new Sandbox(t);
  writeExecutable(box, PRE_COMMIT, '#!/bin/sh\nexit 7\n');
  await succeeds(box.cli(['install']));
  assert.equal((await box.run(box.path(PRE_COMMIT), [])).code, 7);
  assert.equal((await commitClean(box)).code, 1);
});

test("an earlier pre-push hook gets git's arguments and every ref, and so does the review", async (t) => {
  const box = new Sandbox(t);
  const remote = box.addRemote();
  const commit = box.commit({ 'a.txt': '' });
  writeExecutable(box, '.git/hooks/pre-push', '#!/bin/sh\n{ echo "$#:$1:$2"; cat; } >../log\n');
  await succeeds(box.cli(['install']));
  await succeeds(box.run('git', ['push', 'origin', 'main', 'main:other']));
  const line = (branch: string) => `refs/heads/main ${commit} refs/heads/${branch} ${'0'.repeat(40)}\n`;
  assert.equal(box.read('../log'), `2:origin:${remote}\n${line('main')}${line('other')}`);
  await succeeds(box.run('git', ['push', 'origin', 'main']));
  assert.equal(box.read('../log'), `2:origin:${remote}\n`);
  await assertPushBlocked(box);
});

test('a linked script that tells hooks apart by its own name still sees that name and its neighbours', async (t) => {
  const box = new Sandbox(t).write({ '.git/hooks/greeting': 'hello' });
  writeExecutable(box, 'dispatch', '#!/bin/sh\necho "$(basename "$0") $(cat "$(dirname "$0")/greeting")" >../log\n');
  symlinkSync('../../dispatch', box.path(PRE_COMMIT));
  const before = everything(box);
  await succeeds(box.cli(['install']));
  await assertCommitBlocked(box);
  assert.equal(box.read('../log'), 'pre-commit hello\n');
  await succeeds(box.cli(['uninstall']));
  assert.deepEqual(everything(box), before);
});

test('a hook that was switched off stays off', async (t) => {
  const box = new Sandbox(t).write({ [PRE_COMMIT]: '#!/bin/sh\ntouch ../log\n' });
  await succeeds(box.cli(['install']));
  await succeeds(commitClean(box));
  assert.equal(existsSync(box.path('../log')), false);
});

test('lines added to our hook survive an install and an uninstall', async (t) => {
  const box = new Sandbox(t);
  await succeeds(box.cli(['install']));
  box.write({ [PRE_COMMIT]: `${box.read(PRE_COMMIT)}echo mine\n` });
  await succeeds(box.cli(['install']));
  assert.match(await succeeds(commitClean(box)), /mine/);
  await succeeds(box.cli(['uninstall']));
  assert.equal(box.read(PRE_COMMIT), '#!/bin/sh\necho mine\n');
});

test('when another tool overwrites our hook, neither its hook nor the earlier one is lost', async (t) => {
  const box = new Sandbox(t);
  writeExecutable(box, PRE_COMMIT, '#!/bin/sh\necho first\n');
  await succeeds(box.cli(['install']));
  writeExecutable(box, PRE_COMMIT, '#!/bin/sh\necho second\n');
  const before = everything(box);
  const { code, stderr } = await box.cli(['install']);
  assert.match(stderr, /moved your hook to \.git\/hooks\/pre-commit\.before-ocr-hooks\. Merge the two/);
  assert.equal(code, 2);
  assert.deepEqual(everything(box), before);
});
