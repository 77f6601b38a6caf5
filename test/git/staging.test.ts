import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BIN, FAKE_TOKEN, places, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { added, beforeGit, blockedAt, staged } from './support.ts';

test('a secret in the first commit blocks it, and is masked', async (t) => {
  const box = new Sandbox(t).hook().stage({ 'a.js': `// settings\n${SECRET_LINE}` });
  const result = await box.run('git', ['commit', '-m', 'First']);
  assert.equal(result.code, 1);
  assert.deepEqual(blockedAt(result), ['a.js:2']);
  assert.ok(!result.output.includes(FAKE_TOKEN));
});

test('the staged version is reviewed, not the one on disk', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.js': '// a\n', 'b.js': '// b\n' });
  box.stage({ 'a.js': `// a\n${SECRET_LINE}` }).write({ 'a.js': '// a\n', 'b.js': SECRET_LINE });
  assert.deepEqual(places(await box.review()), ['a.js:2']);
});

for (const [form, expected] of [
  [['--all'], ['a.js:2', 'b.js:1']],
  [
    ['--include', 'a.js'],
    ['a.js:2', 'b.js:1'],
  ],
  [['a.js'], ['a.js:2']],
]) {
  test(`commit ${form.join(' ')} is reviewed from the index that git made for it`, async (t) => {
    const box = new Sandbox(t).hook();
    box.commit({ 'a.js': '// a\n' });
    box.stage({ 'b.js': SECRET_LINE }).write({ 'a.js': `// a\n${SECRET_LINE}` });
    assert.deepEqual(blockedAt(await box.run('git', ['commit', '-m', 'Next', ...form])), expected);
  });
}

test('commit <path> is not blocked by another staged file, which stays staged', async (t) => {
  const box = new Sandbox(t).hook();
  box.commit({ 'a.js': '// a\n' });
  box.stage({ 'b.js': SECRET_LINE }).write({ 'a.js': '// b\n' });
  assert.equal((await box.run('git', ['commit', '-m', 'Next', 'a.js'])).code, 0);
  assert.equal(box.git('status', '--porcelain'), 'A  b.js');
});

test('an amend is reviewed for what it adds, and a new message for nothing', async (t) => {
  const box = new Sandbox(t).hook();
  box.commit({ 'a.js': SECRET_LINE });
  const reworded = await box.run('git', ['commit', '-q', '--amend', '-m', 'Reworded']);
  assert.deepEqual([reworded.code, reworded.output], [0, '']);
  box.stage({ 'b.js': SECRET_LINE });
  assert.deepEqual(blockedAt(await box.run('git', ['commit', '--amend', '--no-edit'])), ['b.js:1']);
});

test('old lines of a touched file do not block', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.js': SECRET_LINE });
  const review = await box.stage({ 'a.js': `// above\n${SECRET_LINE}// below\n` }).review();
  assert.deepEqual([review.code, review.status, review.comments], [0, 'complete', []]);
});

test('a file added with -N is not yet part of the commit', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.js': '// a\n' });
  box.write({ 'later.js': SECRET_LINE }).git('add', '-N', 'later.js');
  assert.deepEqual(added(await staged(t, box.stage({ 'a.js': '// b\n' }))), { 'a.js': ['1:// b'] });
});

test('a broken config does not stop a commit with nothing to review', async (t) => {
  const box = new Sandbox(t).hook().config('review: [');
  assert.equal((await box.run('git', ['commit', '--allow-empty', '-m', 'Empty'])).code, 0);
});

test('a missing index is an error, not a commit that deletes everything', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.js': '// a\n' });
  const result = await box.cli(['hook', 'pre-commit'], { env: { GIT_INDEX_FILE: 'gone' } });
  assert.equal(result.code, 2);
  assert.match(result.stderr, /GIT_INDEX_FILE names .*gone, which does not exist/);
});

test('a review writes neither the index, the objects nor the working tree', async (t) => {
  const box = new Sandbox(t);
  box.commit({ 'a.js': '// a\n', 'same.js': '// same\n' });
  box.stage({ 'a.js': SECRET_LINE }).write({ 'a.js': '// unstaged\n', 'same.js': '// same\n' });
  const state = () => [readFileSync(box.path('.git/index')), box.git('count-objects'), box.read('a.js')];
  const before = state();
  assert.equal((await box.cli(['hook', 'pre-commit'])).code, 1);
  assert.equal((await box.review(['--worktree'])).code, 0);
  assert.deepEqual(state(), before);
});

const once = (action) => `[ -e ../done ] || { touch ../done; ${action}; }`;

for (const moment of ['cat-file', '--patch']) {
  test(`a file staged while the hook runs git ${moment} is reviewed too`, async (t) => {
    const box = new Sandbox(t);
    box.commit({ 'a.js': '// a\n', 'late.js': '// late\n' });
    box.stage({ 'a.js': '// b\n' }).write({ 'late.js': SECRET_LINE });
    beforeGit(box, moment, once('"$GIT" add late.js'));
    assert.deepEqual(blockedAt(await box.cli(['hook', 'pre-commit'])), ['late.js:1']);
  });
}

test('a late file gets every rule, even when the first review used up the time', async (t) => {
  const box = new Sandbox(t).config('review: { timeout_ms: 1000 }');
  box.write({ '.ocr-hooks/rules/a.yaml': 'id: no-todo\ndescription: No TODO.\nseverity: critical\npattern: TODO\n' });
  box.stage({ 'a.txt': 'a\n' }).write({ 'late.txt': 'TODO\n' });
  beforeGit(box, 'cat-file', once('"$GIT" add late.txt; sleep 1'));
  const result = await box.cli(['hook', 'pre-commit']);
  assert.deepEqual(blockedAt(result), ['late.txt:1']);
  assert.match(result.output, /changed during the review/);
});

test('staging that never ends stops the commit', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': '// a\n' });
  beforeGit(box, '--batch', 'echo "// $$" >> a.js; "$GIT" add a.js');
  const result = await box.cli(['hook', 'pre-commit']);
  assert.equal(result.code, 2);
  assert.match(result.stderr, /kept changing/);
});

test('a hook that moves to a subfolder still reviews the whole commit', async (t) => {
  const box = new Sandbox(t).hook().stage({ 'web/a.js': '// a\n', 'api/b.js': SECRET_LINE });
  box.write({ '.git/hooks/pre-commit': `#!/bin/sh\ncd web && "${process.execPath}" "${BIN}" hook pre-commit\n` });
  assert.deepEqual(blockedAt(await box.run('git', ['commit', '-m', 'First'])), ['api/b.js:1']);
});
