import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, test } from 'node:test';
import { packageRoot } from '../../lib/package-root.ts';
import {
  assertCommitBlocked,
  assertPushBlocked,
  commitClean,
  everything,
  succeeds,
  writeExecutable,
} from '../support/commits.ts';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';

const tool = (name: string) => join(packageRoot, 'node_modules', '.bin', name);

async function withHusky(t: TestContext, files: Record<string, string> = {}): Promise<Sandbox> {
  const box = new Sandbox(t);
  box.commit({ '.gitignore': 'node_modules\n', ...files });
  await succeeds(box.run(tool('husky'), []));
  return box;
}

/** Its one task puts a secret into what is staged, which only a review that comes afterwards can see. */
function addLintStaged(box: Sandbox, folder = '.'): void {
  const manifest = { devDependencies: { husky: '9', 'lint-staged': '16' }, 'lint-staged': { '*.js': 'sh taint.sh' } };
  box.write({ '../secret': SECRET_LINE }).commit({
    [join(folder, 'package.json')]: JSON.stringify(manifest),
    [join(folder, 'taint.sh')]: 'cp "$HOME/secret" "$1"',
  });
  mkdirSync(box.path(join(folder, 'node_modules/.bin')), { recursive: true });
  symlinkSync(tool('lint-staged'), box.path(join(folder, 'node_modules/.bin/lint-staged')));
}

async function assertReviewFollowsLintStaged(box: Sandbox, file: string): Promise<void> {
  const { code, output } = await box.stage({ [file]: 'harmless();\n' }).run('git', ['commit', '-m', 'Change']);
  assert.ok(output.includes(`${file}:1`), output);
  assert.equal(code, 1);
}

const SCRIPTS = {
  'no final newline': 'echo theirs',
  'an early exit': '#!/bin/sh\necho theirs\nexit 0\n',
  'a change of folder': 'cd .husky\necho theirs\n',
  'CRLF line ends': 'echo theirs\r\n',
};

for (const [kind, script] of Object.entries(SCRIPTS)) {
  test(`a husky script with ${kind} keeps running, and comes back byte for byte`, async (t) => {
    const box = await withHusky(t, { '.husky/pre-commit': script });
    const before = everything(box);
    assert.match(await succeeds(box.cli(['install'])), /pre-commit runs through husky/);
    assert.match(await succeeds(box.cli(['install'])), /already installed/);
    assert.match(await succeeds(commitClean(box)), /theirs/);
    await assertCommitBlocked(box);
    await succeeds(box.cli(['uninstall']));
    assert.deepEqual(everything(box), { ...before, 'notes.txt': everything(box)['notes.txt'] });
  });
}

test('a failure on the last line of a husky script still stops the commit', async (t) => {
  const box = await withHusky(t, { '.husky/pre-commit': 'false && echo unreachable\n' });
  await succeeds(box.cli(['install']));
  assert.equal((await commitClean(box)).code, 1);
});

test("the review and the team's pre-push lines both get the refs", async (t) => {
  const box = await withHusky(t, { '.husky/pre-push': 'cat >../refs\n' });
  box.addRemote();
  await succeeds(box.cli(['install']));
  await succeeds(box.run('git', ['push', 'origin', 'main']));
  assert.match(box.read('../refs'), /^refs\/heads\/main \w+ refs\/heads\/main 0+\n$/);
  await assertPushBlocked(box);
});

test('the review follows a lint-staged line that is already there', async (t) => {
  const box = await withHusky(t, { '.husky/pre-commit': 'lint-staged\n' });
  addLintStaged(box);
  await succeeds(box.cli(['install']));
  assert.equal(box.read('.husky/pre-commit').match(/lint-staged/g)?.length, 1);
  await assertReviewFollowsLintStaged(box, 'a.js');
});

for (const folder of ['.', 'web app']) {
  test(`husky and lint-staged are turned on for a package in "${folder}" that only depends on them`, async (t) => {
    const box = new Sandbox(t);
    addLintStaged(box, folder);
    await succeeds(box.cli(['install'], { cwd: folder }));
    assert.equal(box.git('config', 'core.hooksPath'), join(folder, '.husky/_'));
    await assertReviewFollowsLintStaged(box, join(folder, 'a.js'));
  });
}

test('uninstall turns husky off again where install turned it on', async (t) => {
  const box = new Sandbox(t);
  const before = everything(box);
  await succeeds(box.cli(['install', '--manager', 'husky']));
  await assertCommitBlocked(box);
  await succeeds(box.cli(['uninstall']));
  assert.deepEqual(everything(box), before);
});

test('husky is not turned on over hooks that it would silence', async (t) => {
  const box = new Sandbox(t);
  writeExecutable(box, '.git/hooks/post-merge', '#!/bin/sh\n');
  const before = everything(box);
  const { code, stderr } = await box.cli(['install', '--manager', 'husky']);
  assert.match(stderr, /would stop post-merge in \.git\/hooks from running/);
  assert.equal(code, 2);
  assert.deepEqual(everything(box), before);
});

test("install mends a new worktree, where husky's generated files are missing", async (t) => {
  const box = await withHusky(t);
  await succeeds(box.cli(['install']));
  box.git('add', '.husky');
  box.commit({});
  box.git('worktree', 'add', '-q', '../linked');
  await succeeds(box.cli(['install'], { cwd: '../linked' }));
  assert.equal(box.git('-C', '../linked', 'status', '--porcelain'), '');
  await assertCommitBlocked(box, { cwd: '../linked' });
});
