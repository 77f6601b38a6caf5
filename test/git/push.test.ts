import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collectPush } from '../../lib/sources/push.ts';
import { FAKE_TOKEN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { added, blockedAt, diverge, numbered, open } from './support.ts';

/** origin has main, with an old secret that must never block again. */
function published(t) {
  const box = new Sandbox(t);
  box.commit({ 'published.js': SECRET_LINE });
  const url = box.addRemote();
  box.git('push', '-q', 'origin', 'main');
  return { box: box.hook(), url };
}

const push = (box, ...args) => box.run('git', ['push', ...args]);

/** The paths in each net change, from the input that a real dry run gives the hook. */
async function collected(t, box, ...args) {
  box.write({ '.git/hooks/pre-push': '#!/bin/sh\nprintf "%s\\n%s" "$1" "$2" > ../args; cat > ../stdin\n' });
  await push(box, '--dry-run', ...args);
  const [remote, url] = box.read('../args').split('\n');
  const { changes } = await collectPush(await open(t, box), remote, box.read('../stdin'), url);
  return Object.fromEntries(changes.map(({ branch, files }) => [branch, Object.keys(added(files))]));
}

test('a commit that skipped its hook is stopped at push, and its mended twin is not', async (t) => {
  const { box, url } = published(t);
  box.commit({ 'a.js': SECRET_LINE });
  assert.deepEqual(blockedAt(await push(box, 'origin', 'main')), ['a.js:1']);
  box.git('reset', '-q', '--hard', 'HEAD~');
  const mended = box.commit({ 'a.js': '// mended\n' });
  assert.equal((await push(box, 'origin', 'main')).code, 0);
  assert.equal(box.git('-C', url, 'rev-parse', 'main'), mended);
});

test('the pushed commit is reviewed, however it is named and whatever is checked out', async (t) => {
  const { box, url } = published(t);
  box.git('checkout', '-qb', 'topic');
  const id = box.commit({ 'a.js': '// a\n' }, 'Fix the thing');
  box.git('tag', '-am', 'Release', 'v1');
  box.git('checkout', '-q', '--detach');
  box.commit({ 'unpushed.js': '// b\n' });
  box.git('branch', '-D', 'main');
  for (const source of ['topic', 'HEAD~', id, 'HEAD^{/Fix the}']) {
    assert.deepEqual(await collected(t, box, 'origin', `${source}:refs/heads/x`), { x: ['a.js'] }, source);
  }
  assert.deepEqual(await collected(t, box, 'origin', 'v1'), { v1: ['a.js'] });
  for (const place of [url, '../origin.git', `file://${url}`]) {
    assert.deepEqual(await collected(t, box, place, 'topic'), { topic: ['a.js'] }, place);
  }
});

test('a push that brings no commit passes without a word', async (t) => {
  const { box } = published(t);
  box.git('tag', '-am', 'Release', 'v1');
  for (const refspec of ['main', 'v1', 'main:copy', ':copy']) {
    const result = await push(box, '--quiet', 'origin', refspec);
    assert.deepEqual([result.code, result.output], [0, ''], refspec);
  }
});

test('each of several refs is reviewed once, beside a deletion', async (t) => {
  const { box } = published(t);
  box.git('push', '-q', 'origin', 'main:old');
  for (const [name, base] of Object.entries({ one: 'main', stacked: 'one', two: 'main' })) {
    box.git('checkout', '-qb', name, base);
    box.commit({ [`${name}.js`]: `// ${name}\n` });
  }
  box.git('tag', 'v1', 'two');
  const expected = { one: ['one.js'], stacked: ['stacked.js'], two: ['two.js'] };
  assert.deepEqual(await collected(t, box, 'origin', ':old', 'stacked', 'one', 'two', 'v1'), expected);
});

for (const update of ['rebase', 'merge']) {
  test(`after a ${update} of main, other people's commits are not reviewed`, async (t) => {
    const { box } = published(t);
    box.git('checkout', '-qb', 'topic');
    box.commit({ 'mine.js': '// mine\n' });
    box.git('checkout', '-q', 'main');
    box.commit({ 'theirs.js': SECRET_LINE });
    box.git('push', '-q', '--no-verify', 'origin', 'main', 'topic');
    box.git('checkout', '-q', 'topic');
    box.git(update, 'main');
    box.commit({ 'next.js': '// next\n' });
    const topic = update === 'rebase' ? ['mine.js', 'next.js'] : ['next.js'];
    assert.deepEqual(await collected(t, box, '--force', 'origin', 'topic'), { topic });
  });
}

test('a remote that has moved on to a commit unknown here is no error', async (t) => {
  const { box, url } = published(t);
  box.git(
    '-C',
    url,
    'update-ref',
    'refs/heads/main',
    box.git('-C', url, 'commit-tree', '-p', 'main', '-m', 'Theirs', 'main^{tree}'),
  );
  box.commit({ 'a.js': '// a\n' });
  assert.deepEqual(await collected(t, box, '--force', 'origin', 'main'), { main: ['a.js'] });
});

test('what one remote has is new to another', async (t) => {
  const { box } = published(t);
  box.addRemote('public');
  assert.deepEqual(await collected(t, box, 'public', 'main'), { main: ['published.js'] });
});

test('a tracking ref is not believed against what the remote has just said', async (t) => {
  const { box, url } = published(t);
  box.commit({ 'purged.js': '// purged\n' });
  box.git('push', '-q', '--no-verify', 'origin', 'main');
  box.git('remote', 'set-head', 'origin', 'main');
  box.git('-C', url, 'update-ref', 'refs/heads/main', 'main~');
  assert.deepEqual(await collected(t, box, 'origin', 'main'), { main: ['purged.js'] });
  box.git('-C', url, 'update-ref', '-d', 'refs/heads/main');
  assert.deepEqual(await collected(t, box, 'origin', 'main'), { main: ['published.js', 'purged.js'] });
});

test('a secret that a later commit removes is stopped, however it came in', async (t) => {
  const { box } = published(t);
  const saved = (text) => ({
    'edited.js': text,
    'hidden.js': text,
    'wide.js': Buffer.from(`\ufeff${text}`, 'utf16le'),
  });
  box.write({ '.git/info/attributes': 'hidden.js -diff\nwide.js diff\n' }).commit(saved('// a\n'));
  const leak = box.commit({ ...saved(`// a\n${SECRET_LINE}`), 'added.js': SECRET_LINE });
  box.commit({ ...saved('// a\n'), 'added.js': '' });
  const result = await push(box, 'origin', 'main');
  assert.deepEqual(blockedAt(result), ['added.js:1', 'edited.js:2', 'hidden.js:2', 'wide.js:2']);
  assert.match(result.output, new RegExp(`commit ${leak.slice(0, 8)}.*rewrite`));
  assert.ok(!result.output.includes(FAKE_TOKEN));
});

test('commits that cancel out are still scanned, but for excluded paths', async (t) => {
  const { box } = published(t);
  box.config('review: { exclude_patterns: [fixtures/] }').commit({ 'a.js': SECRET_LINE, 'fixtures/b.js': SECRET_LINE });
  box.git('revert', '--no-edit', 'HEAD');
  assert.deepEqual(blockedAt(await push(box, 'origin', 'main')), ['a.js:1']);
});

test('a secret that only a merge commit holds is stopped', async (t) => {
  const { box } = published(t);
  diverge(box, { 'theirs.js': SECRET_LINE });
  box.git('push', '-q', '--no-verify', 'origin', 'topic');
  await box.run('git', ['merge', 'topic']);
  box.commit({ 'shared.js': `${numbered(5)}${SECRET_LINE}` });
  box.commit({ 'shared.js': numbered(5) });
  assert.deepEqual(blockedAt(await push(box, 'origin', 'main')), ['shared.js:6']);
});

test('a clean merge and a cherry-pick, which run no commit hook, are reviewed at push', async (t) => {
  const { box } = published(t);
  for (const name of ['merged', 'picked']) {
    box.git('checkout', '-qb', name, 'main');
    box.commit({ [`${name}.js`]: SECRET_LINE });
  }
  box.git('checkout', '-q', 'main');
  box.git('merge', '--no-ff', '--no-edit', 'merged');
  box.git('cherry-pick', 'picked');
  assert.deepEqual(blockedAt(await push(box, 'origin', 'main')), ['merged.js:1', 'picked.js:1']);
});

test('a replace ref cannot hide what is really pushed', async (t) => {
  const { box } = published(t);
  box.commit({ 'a.js': SECRET_LINE });
  box.git('replace', 'HEAD:a.js', box.write({ decoy: '// a\n' }).git('hash-object', '-w', 'decoy'));
  assert.deepEqual(blockedAt(await push(box, 'origin', 'main')), ['a.js:1']);
});

test('a tag on a blob is listed as not reviewed', async (t) => {
  const { box } = published(t);
  box.git('tag', 'key', 'HEAD:published.js');
  const result = await push(box, 'origin', 'key');
  assert.equal(result.code, 0);
  assert.match(result.output, /points at no commit.*refs\/tags\/key/);
});

test("input that is not git's is an error, and a blank line is none", async (t) => {
  const { box } = published(t);
  const repo = await open(t, box);
  const line = `refs/heads/x ${'1'.repeat(40)} refs/heads/x ${'0'.repeat(40)}\r\n`;
  await assert.rejects(collectPush(repo, 'origin', 'yes\n'), /instead of git's list of refs/);
  await assert.rejects(collectPush(repo, 'origin', line), /is not in this repository/);
  assert.deepEqual(await collectPush(repo, 'origin', '\n'), { changes: [], unreviewable: [] });
});
