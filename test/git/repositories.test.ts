import assert from 'node:assert/strict';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { BIN, places, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { blockedAt } from './support.ts';

function clone(box, ...flags) {
  box.git('config', 'uploadpack.allowFilter', 'true');
  box.git('clone', '-q', ...flags, pathToFileURL(box.root).href, '../clone');
  return { cwd: '../clone' };
}

test('a SHA-256 repository is reviewed at its first commit and its first push', async (t) => {
  const box = new Sandbox(t, ['--object-format=sha256']).hook().stage({ 'a.js': SECRET_LINE });
  assert.deepEqual(blockedAt(await box.run('git', ['commit', '-m', 'First'])), ['a.js:1']);
  box.commit({ 'a.js': SECRET_LINE });
  box.commit({ 'a.js': '// mended\n' });
  box.addRemote();
  assert.deepEqual(blockedAt(await box.run('git', ['push', 'origin', 'main'])), ['a.js:1']);
});

for (const [kind, create] of Object.entries({
  'a linked worktree': (box) => box.git('worktree', 'add', '-q', '../other'),
  'a checkout with a separate git folder': (box) =>
    box.git('clone', '-q', '--separate-git-dir=../store', '.', '../other'),
})) {
  test(`${kind} is reviewed with its own index and config, wherever the hook moves`, async (t) => {
    const box = new Sandbox(t).hook();
    box.commit({
      'web/a.js': '// a\n',
      'b.js': '// b\n',
      '.ocr-hooks/config.yaml': 'review: { exclude_patterns: [b.js] }',
    });
    box.write({ '.git/hooks/pre-commit': `#!/bin/sh\ncd web && "${process.execPath}" "${BIN}" hook pre-commit\n` });
    create(box);
    box.write({ '../other/web/a.js': SECRET_LINE, '../other/b.js': SECRET_LINE });
    const args = ['-c', `core.hooksPath=${box.path('.git/hooks')}`, 'commit', '-am', 'Next'];
    assert.deepEqual(blockedAt(await box.run('git', args, { cwd: '../other' })), ['web/a.js:1']);
  });
}

test('a commit inside a submodule is reviewed there', async (t) => {
  const box = new Sandbox(t).hook();
  box.commit({ 'a.js': '// a\n' });
  box.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', box.root, 'module');
  box.write({ 'module/a.js': SECRET_LINE });
  const args = ['-c', `core.hooksPath=${box.path('.git/hooks')}`, 'commit', '-am', 'Next'];
  assert.deepEqual(blockedAt(await box.run('git', args, { cwd: 'module' })), ['a.js:1']);
});

test('relative --git-dir and --work-tree are followed', async (t) => {
  const box = new Sandbox(t).hook().stage({ 'a.js': SECRET_LINE });
  renameSync(box.path('.git'), join(box.home, 'store'));
  const result = await box.run('git', ['--git-dir=store', '--work-tree=repo', 'commit', '-m', 'First'], { cwd: '..' });
  assert.deepEqual(blockedAt(result), ['a.js:1']);
});

test('a sparse checkout reviews staged files that are not on disk, and does not take absent ones for deleted', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'in/a.js': '// a\n', 'out/b.js': '// b\n', 'out/c.js': '// c\n' });
  box.git('checkout', '-qb', 'topic');
  box.commit({ 'out/b.js': SECRET_LINE });
  box.git('checkout', '-q', 'main');
  box.git('sparse-checkout', 'set', '--sparse-index', 'in');
  box.git('merge', '--squash', 'topic');
  assert.ok(!existsSync(box.path('out')));
  for (const source of ['--staged', '--worktree']) {
    const review = await box.review([source]);
    assert.deepEqual([places(review), review.files.length], [['out/b.js:1'], 1]);
  }
});

test('a shallow clone can be pushed from, and says how to get the history that it lacks', async (t) => {
  const box = new Sandbox(t).hook();
  box.commit({ 'old.js': SECRET_LINE });
  box.commit({ 'a.js': '// a\n' });
  const inClone = clone(box, '--depth=1', '--config', `core.hooksPath=${box.path('.git/hooks')}`);
  const edge = await box.cli(['review', '--commit', 'HEAD'], inClone);
  assert.equal(edge.code, 2);
  assert.match(edge.stderr, /shallow clone\. Run `git fetch --unshallow`/);
  box.write({ '../clone/a.js': SECRET_LINE }).git('-C', '../clone', 'commit', '-nam', 'Next');
  assert.deepEqual(blockedAt(await box.run('git', ['push', 'origin', 'HEAD:topic'], inClone)), ['a.js:1']);
});

test('a blobless clone fetches what it lacks, and fails as a tool when it cannot', async (t) => {
  const box = new Sandbox(t);
  const [first, second] = [`// 1\n${SECRET_LINE}`, '// 2\n', '// 3\n'].map((text) => box.commit({ 'a.js': text }));
  const inClone = clone(box, '--filter=blob:none');
  assert.deepEqual(places(await box.review(['--commit', first], inClone)), ['a.js:2']);
  box.git('-C', '../clone', 'remote', 'set-url', 'origin', join(box.home, 'gone'));
  const result = await box.cli(['review', '--commit', second], inClone);
  assert.equal(result.code, 2);
  assert.match(result.stderr, /partial clone|git fetch/);
});

test('a bare repository has commits to review, and no index', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.js': SECRET_LINE });
  const inClone = clone(box, '--bare');
  assert.deepEqual(places(await box.review(['--commit', 'main'], inClone)), ['a.js:1']);
  assert.match((await box.cli(['review'], inClone)).stderr, /has no working tree/);
});

test('outside a repository, in any language, the remedy is named', async (t) => {
  const box = new Sandbox(t);
  const result = await box.cli(['review'], { cwd: '..', env: { LANGUAGE: 'de', LC_ALL: 'de_DE.UTF-8' } });
  assert.equal(result.code, 2);
  assert.match(result.stderr, /is not in a git repository\. Run ocr-hooks inside one/);
});
