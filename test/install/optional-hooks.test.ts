import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { commitClean, everything, succeeds } from '../support/commits.ts';
import { Sandbox } from '../support/sandbox.ts';

/** Stands in for the project's copy: records its call, then lives until the sandbox is removed. */
const RECORDER = `
const fs = require('fs');
fs.writeFileSync('../draft', JSON.stringify([process.argv.slice(2), require('os').getPriority()]));
fs.renameSync('../draft', '../call');
const call = require('path').resolve('../call');
setInterval(() => fs.existsSync(call) || process.exit(), 50);`;

test('the optional hooks come and go with the config', async (t) => {
  const box = new Sandbox(t);
  await succeeds(box.cli(['install']));
  const usual = everything(box);
  box.personalConfig('commit_trailer: true\nreview_ahead: true');
  assert.match(
    await succeeds(box.cli(['install'])),
    /commit-msg runs through git\n.*post-index-change runs through git/,
  );
  box.personalConfig('');
  await succeeds(box.cli(['install']));
  assert.deepEqual(everything(box), usual);
});

test('the commit-msg hook adds the trailer', async (t) => {
  const box = new Sandbox(t).config('commit_trailer: true');
  await succeeds(box.cli(['install']));
  await succeeds(commitClean(box));
  assert.match(box.git('log', '-1', '--format=%(trailers)'), /ocr-hooks/i);
});

for (const manager of ['git', 'husky']) {
  test(`under ${manager}, git add starts a review at low priority and does not wait for it`, {
    timeout: 60_000,
  }, async (t) => {
    const box = new Sandbox(t).config('review_ahead: true');
    box.write({ 'node_modules/ocr-hooks/bin/ocr-hooks.js': RECORDER, 'a.txt': '' });
    await succeeds(box.cli(['install', '--manager', manager]));
    assert.equal(await succeeds(box.run('git', ['add', 'a.txt'])), '');
    while (!existsSync(box.path('../call'))) await sleep(50, undefined, { signal: t.signal });
    const [args, niceness] = JSON.parse(box.read('../call'));
    assert.deepEqual(args, ['hook', 'post-index-change', '0', '0']);
    assert.ok(niceness >= 10);
  });
}
