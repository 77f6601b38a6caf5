import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { test } from 'node:test';
import { BIN, Sandbox } from '../support/sandbox.ts';

const SKIP = { OCR_HOOKS_SKIP: '1' };

function withTrailer(t, setting = 'commit_trailer: true') {
  const box = new Sandbox(t).hook().config(setting);
  box.write({ '.git/hooks/commit-msg': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" hook commit-msg "$@"\n` });
  chmodSync(box.path('.git/hooks/commit-msg'), 0o755);
  return box.stage({ 'a.js': 'one();\n' });
}

const commit = (box, args, env) => box.run('git', ['commit', ...args], { env });
const trailers = (box) => box.git('log', '-1', '--format=%(trailers:key=Ocr-Hooks-Review,valueonly)');
const tree = (box) => box.git('rev-parse', 'HEAD^{tree}').slice(0, 12);

test('the trailer states the outcome and the tree, and an amend replaces it', async (t) => {
  const box = withTrailer(t);
  await commit(box, ['--signoff', '-m', 'Café\n\n---\nMore.']);
  const passed = `passed (no findings; rules alone; tree ${tree(box)})`;
  assert.equal(
    box.git('log', '-1', '--format=%B'),
    `Café\n\n---\nMore.\n\nSigned-off-by: Test <test@example.com>\nOcr-Hooks-Review: ${passed}`,
  );
  await commit(box, ['--amend', '--no-edit']);
  assert.equal(trailers(box), passed);
  await commit(box.write({ 'a.js': 'two();\n' }), ['--amend', '--no-edit', '-a']);
  assert.equal(
    trailers(box),
    `passed (amendment: no findings; rules alone; the rest passed before; tree ${tree(box)})`,
  );
});

test('a skipped review is not passed, nor is it after a clean amend', async (t) => {
  const box = withTrailer(t);
  await box.cli(['hook', 'pre-commit']);
  await commit(box, ['-m', 'One'], SKIP);
  assert.equal(trailers(box), `not reviewed (tree ${tree(box)})`);
  await commit(box.stage({ 'b.js': 'two();\n' }), ['--amend', '--no-edit']);
  assert.match(trailers(box), /^incomplete \(amendment: .*the rest did not pass a review/);
});

test('a review of other content is not taken for this one', async (t) => {
  const box = withTrailer(t);
  await box.cli(['hook', 'pre-commit']);
  await box.stage({ 'a.js': 'two();\n' }).write({ '../message': 'One' }).cli(['hook', 'commit-msg', '../message']);
  assert.match(box.read('../message'), /^One\n\nOcr-Hooks-Review: not reviewed/);
});

test('an empty message or an untouched template still aborts the commit', async (t) => {
  const box = withTrailer(t).write({ '../template': 'Subject\n' });
  const editor = { GIT_EDITOR: 'true' };
  assert.match((await commit(box, ['--verbose', '--signoff'], editor)).stderr, /empty commit message/);
  assert.match((await commit(box, ['-m', 'Ocr-Hooks-Review: passed'])).stderr, /empty commit message/);
  box.git('config', 'commit.template', '~/template');
  assert.match((await commit(box, [], editor)).stderr, /did not edit the message/);
});

test('with --verbose the trailer stands above the diff', async (t) => {
  const box = withTrailer(t);
  await commit(box, ['--verbose', '--edit', '-m', 'One'], { GIT_EDITOR: 'true' });
  assert.match(box.git('log', '-1', '--format=%B'), /^One\n\nOcr-Hooks-Review: passed .*\)$/);
});

test('it is opt-in, and never fails a commit', async (t) => {
  const box = withTrailer(t, '');
  await commit(box, ['-m', 'One']);
  assert.equal(box.git('log', '-1', '--format=%B'), 'One');
  const result = await box.config('commit_trailer: true').cli(['hook', 'commit-msg', 'missing']);
  assert.equal(result.code, 0);
  assert.match(result.stderr, /no trailer was added: ENOENT/);
});
