import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { packageRoot } from '../../lib/package-root.ts';
import { assertCommitBlocked, assertPushBlocked, commitClean, succeeds } from '../support/commits.ts';
import { freshClone, withRegistry } from '../support/packages.ts';
import type { Sandbox } from '../support/sandbox.ts';
import { needs } from '../support/tools.ts';

const PROJECT = { 'package.json': '{ "private": true }', '.gitignore': 'node_modules\n' };

/** A syntax rule needs the native module and a grammar, which a careless package or copy would lack. */
async function assertWhole(box: Sandbox, cwd = '.'): Promise<void> {
  await assertCommitBlocked(box, { cwd });
  const rule =
    "{ id: no-print, description: No., severity: critical, languages: [python], ast: { pattern: 'print($A)' } }";
  box.write({ [join(cwd, '.ocr-hooks/rules/team.yaml')]: rule, [join(cwd, 'a.py')]: 'print(1)\n' });
  box.git('-C', cwd, 'add', 'a.py');
  const { code, output } = await box.run('git', ['commit', '-m', 'Print'], { cwd });
  assert.match(output, /a\.py:1/);
  assert.equal(code, 1);
}

test('the tarball of a fresh clone', async (t) => {
  const clone = freshClone(t);
  await succeeds(clone.run('npm', ['pack', '--pack-destination', clone.home]));
  const tarball = join(clone.home, readdirSync(clone.home).find((name) => name.endsWith('.tgz')) ?? '');

  await t.test('leaves the clone and its hooks as they were, and so does npm ci', async () => {
    await succeeds(clone.run('npm', ['ci']));
    assert.equal(clone.git('status', '--porcelain'), '');
    assert.doesNotMatch(clone.read('.git/config'), /hooksPath/);
    assert.ok(readdirSync(clone.path('.git/hooks')).every((name) => name.endsWith('.sample')));
  });

  await t.test('guards its own commits after `npm run hooks`', async () => {
    assert.match(await succeeds(clone.run('npm', ['run', 'hooks'])), /pre-commit runs through husky/);
    assert.equal(clone.git('status', '--porcelain'), '');
    await assertCommitBlocked(clone);
    await succeeds(clone.stage({ 'a.json': '{"a":1}' }).run('git', ['commit', '-m', 'Add']));
    assert.equal(clone.git('show', 'HEAD:a.json'), '{ "a": 1 }');
  });

  await t.test('works as a dependency under husky, and for a teammate who only runs npm install', async (t) => {
    const box = withRegistry(t).write(PROJECT);
    box.write({ 'package.json': '{ "scripts": { "prepare": "husky" }, "devDependencies": { "husky": "^9" } }' });
    await succeeds(box.run('npm', ['install', '--save-dev', '--ignore-scripts', tarball]));
    await succeeds(box.run('npx', ['--no', 'ocr-hooks', 'install']));
    box.git('add', '--all');
    await succeeds(commitClean(box));
    box.git('clone', '-q', '.', '../teammate');
    rmSync(box.path('node_modules'), { recursive: true });
    await succeeds(box.run('npm', ['install'], { cwd: '../teammate' }));
    await assertWhole(box, '../teammate');
  });

  await t.test('works under pnpm in a subfolder, and from a linked worktree without node_modules', async (t) => {
    const box = withRegistry(t);
    box.commit({ 'web/package.json': '{}', '.gitignore': 'node_modules\n' });
    const pnpm = (...args: string[]) => box.run(join(packageRoot, 'node_modules/.bin/pnpm'), args, { cwd: 'web' });
    await succeeds(pnpm('add', '--save-dev', tarball));
    assert.match(await succeeds(pnpm('exec', 'ocr-hooks', 'install')), /the hooks run web\/node_modules\/ocr-hooks /);
    await assertWhole(box);
    box.git('worktree', 'add', '-q', '../linked');
    await assertCommitBlocked(box, { cwd: '../linked' });
  });

  await t.test('works as a global install', async (t) => {
    const box = withRegistry(t);
    await succeeds(box.run('npm', ['install', '--global', '--prefix', box.path('../global'), tarball]));
    const env = { PATH: box.path('../global/bin') + delimiter + box.env.PATH };
    await succeeds(box.run('ocr-hooks', ['install'], { env }));
    await assertWhole(box);
  });

  await t.test("works after a one-off npx, when npx's cache is gone", async (t) => {
    const box = withRegistry(t);
    await succeeds(box.run('npx', ['--yes', '--package', tarball, 'ocr-hooks', 'install']));
    rmSync(box.path('../.npm/_npx'), { recursive: true });
    assert.equal(box.git('status', '--porcelain'), '');
    await assertWhole(box);
  });
});

test('a git URL builds itself and works', async (t) => {
  const box = withRegistry(t).write(PROJECT);
  await succeeds(box.run('npm', ['install', '--save-dev', `git+file://${freshClone(t).root}`]));
  await succeeds(box.run('npx', ['--no', 'ocr-hooks', 'install']));
  await assertWhole(box);
});

test(
  'the pre-commit framework installs and runs both hooks of .pre-commit-hooks.yaml',
  needs('pre-commit'),
  async (t) => {
    const clone = freshClone(t);
    const box = withRegistry(t);
    box.addRemote();
    // Without `system`, the framework may download a Node of its own.
    const hooks = ['ocr-hooks', 'ocr-hooks-push'].map((id) => ({ id, language_version: 'system' }));
    const repos = [{ repo: clone.root, rev: clone.git('rev-parse', 'HEAD'), hooks }];
    box.commit({ '.pre-commit-config.yaml': JSON.stringify({ repos }) });
    await succeeds(box.run('pre-commit', ['install', '--install-hooks', '-t', 'pre-commit', '-t', 'pre-push']));
    await succeeds(box.run('git', ['push', 'origin', 'main']));
    await assertPushBlocked(box);
    await assertWhole(box);
  },
);
