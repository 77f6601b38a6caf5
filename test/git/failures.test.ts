import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { BIN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { added, beforeGit, lowerLimits, staged } from './support.ts';

function edited(t) {
  const box = new Sandbox(t);
  box.commit({ 'a.js': '// a\n' });
  return box.stage({ 'a.js': '// b\n' });
}

const EXTRA_SECTION = `printf 'diff --git a/x b/x\\nindex ${'1'.repeat(40)}..${'2'.repeat(40)}\\n@@ -1 +1 @@\\n-a\\n+b\\n'`;

for (const [fault, word, action, message] of [
  ['a patch that lacks a listed file', '--patch', 'exit 0', /lists a\.js as changed, but its patch lacks/],
  ['a patch with an unlisted file', '--patch', `"$GIT" "$@"; ${EXTRA_SECTION}; exit 0`, /a file that it did not list/],
  ['a git that fails in silence', '--raw', 'exit 3', /git diff-index failed: exit code 3/],
  ['a git that is killed', '--raw', 'kill -9 $$', /git diff-index failed: it was killed/],
  ['a git that gives a reason', '--raw', 'echo "fatal: bad index" >&2; exit 128', /fatal: bad index/],
]) {
  test(`${fault} is an error, not a pass`, async (t) => {
    const box = edited(t);
    beforeGit(box, word, action);
    const result = await box.cli(['hook', 'pre-commit']);
    assert.equal(result.code, 2);
    assert.match(result.stderr, message);
    assert.match(result.stderr, /Nothing was reviewed/);
  });
}

test('a warning from git is no failure', async (t) => {
  const box = edited(t);
  beforeGit(box, 'diff-index', 'echo "warning: LF will be replaced by CRLF" >&2');
  assert.deepEqual(added(await staged(t, box)), { 'a.js': ['1:// b'] });
});

test('a git that hangs is stopped', async (t) => {
  const box = edited(t);
  beforeGit(box, '--raw', 'exec sleep 600');
  lowerLimits(t, { gitSilenceMs: 2000 });
  await assert.rejects(staged(t, box), /git diff-index failed: it was silent for 2 s/);
});

test('a missing blob and a missing git are named', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': '// a\n' });
  const id = box.git('rev-parse', ':a.js');
  rmSync(box.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
  await assert.rejects(staged(t, box), new RegExp(id));
  assert.match((await box.cli(['review'], { env: { PATH: box.home } })).stderr, /git is not on PATH/);
});

test('files before and after one too large for the quick read come back whole', async (t) => {
  const long = `// ${'x'.repeat(3 * 1024 * 1024)}`;
  const box = new Sandbox(t).stage({ 'a.js': '// a\n', 'b.js': `${long}\n`, 'c.js': '', 'd.js': '// d' });
  assert.deepEqual(added(await staged(t, box)), {
    'a.js': ['1:// a'],
    'b.js': [`1:${long}`],
    'c.js': [],
    'd.js': ['1:// d'],
  });
});

test('Ctrl-C ends the hook with 130 while git is still at work, and leaves the index alone', async (t) => {
  const box = edited(t);
  beforeGit(box, '--raw', 'touch ../waiting; exec sleep 600');
  const hook = spawn(process.execPath, [BIN, 'hook', 'pre-commit'], { cwd: box.root, env: box.env, detached: true });
  const ended = once(hook, 'exit');
  while (hook.exitCode === null && !existsSync(box.path('../waiting'))) await setTimeout(20);
  // A terminal signals the whole process group.
  process.kill(-hook.pid, 'SIGINT');
  assert.deepEqual(await ended, [130, null]);
  assert.equal(box.git('status', '--porcelain'), 'M  a.js');
});

test('a reader that has left is no failure, and the exit code still carries the verdict', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': SECRET_LINE });
  const review = spawn(process.execPath, [BIN, 'review', '--staged'], { cwd: box.root, env: box.env });
  review.stdout.destroy();
  const [stderr, [code]] = await Promise.all([review.stderr.toArray(), once(review, 'exit')]);
  assert.equal(code, 1);
  assert.doesNotMatch(stderr.join(''), /EPIPE|Error/);
});

test('a result that cannot be written is an error', { skip: !existsSync('/dev/full') }, async (t) => {
  const box = edited(t);
  const result = await box.run('sh', ['-c', '"$0" "$1" review --staged > /dev/full', process.execPath, BIN]);
  assert.equal(result.code, 2);
  assert.match(result.stderr, /^ocr-hooks: Cannot write the result: ENOSPC/m);
});

test('OCR_HOOKS_SKIP lets a commit through, and says that it was not reviewed', async (t) => {
  const box = new Sandbox(t).hook().stage({ 'a.js': SECRET_LINE });
  const result = await box.run('git', ['commit', '-m', 'First'], { env: { OCR_HOOKS_SKIP: '1' } });
  assert.equal(result.code, 0);
  assert.match(result.stderr, /not reviewed/);
});
