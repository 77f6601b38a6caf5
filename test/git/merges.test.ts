import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commitChange } from '../../lib/sources/commits.ts';
import { worktreeChange } from '../../lib/sources/worktree.ts';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { added, blockedAt, diverge, numbered, open, staged } from './support.ts';

const RESOLVED = `// ours\n// theirs\n// new to both\n${numbered(5)}// their end\n`;

async function conflict(t) {
  const box = new Sandbox(t).hook();
  diverge(box, { 'theirs.js': SECRET_LINE });
  assert.equal((await box.run('git', ['merge', 'topic'])).code, 1);
  return box;
}

test('a merge is reviewed for the lines that are new to every parent, before and after its commit', async (t) => {
  const box = (await conflict(t)).stage({ 'shared.js': RESOLVED });
  const own = { 'shared.js': ['3:// new to both'] };
  const repo = await open(t, box);
  assert.deepEqual(added(await staged(t, box)), own);
  assert.deepEqual(added((await worktreeChange(repo)).files), own);
  assert.equal((await box.run('git', ['commit', '--no-edit'])).code, 0);
  assert.deepEqual(added((await commitChange(repo, 'HEAD')).files), own);
});

test('a secret slipped into a resolution blocks, even under a -diff attribute', async (t) => {
  const box = (await conflict(t)).write({ '.git/info/attributes': '* -diff\n' });
  box.stage({ 'shared.js': `${RESOLVED}${SECRET_LINE}` });
  assert.deepEqual(blockedAt(await box.run('git', ['commit', '--no-edit'])), ['shared.js:10']);
});

test('an unresolved conflict is named for --staged, and read from disk for --worktree', async (t) => {
  const box = await conflict(t);
  await assert.rejects(staged(t, box), /shared\.js has an unresolved conflict/);
  const { files } = await worktreeChange(await open(t, box));
  assert.deepEqual(added(files), { 'shared.js': ['1:<<<<<<< HEAD', '3:=======', '5:>>>>>>> topic'] });
});

test('every head of an octopus merge counts as a parent', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.js': '// a\n' });
  for (const name of ['one', 'two', 'main']) {
    box.git('checkout', '-qB', name, 'main');
    box.commit({ [`${name}.js`]: SECRET_LINE });
  }
  box.git('merge', '--no-commit', 'one', 'two');
  assert.deepEqual(added(await staged(t, box.stage({ 'own.js': '// own\n' }))), { 'own.js': ['1:// own'] });
});

test('a squash has one parent, so all that it brings is reviewed', async (t) => {
  const box = new Sandbox(t);
  diverge(box, { 'theirs.js': '// theirs\n' });
  box.git('merge', '--squash', '-Xours', 'topic');
  assert.deepEqual(added(await staged(t, box)), { 'shared.js': ['7:// their end'], 'theirs.js': ['1:// theirs'] });
});

test("a file that one side moved and the other edited brings no line of the merge's own", async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'old.js': numbered(20) });
  box.git('checkout', '-qb', 'topic');
  box.commit({ 'old.js': `${numbered(20)}${SECRET_LINE}` });
  box.git('checkout', '-q', 'main');
  box.git('mv', 'old.js', 'new.js');
  box.commit({ 'new.js': `// top\n${numbered(20)}` });
  box.git('merge', '--no-commit', 'topic');
  assert.deepEqual(added(await staged(t, box)), { 'new.js': [] });
});
