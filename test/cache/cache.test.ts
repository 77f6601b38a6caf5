import assert from 'node:assert/strict';
import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Cache } from '../../lib/cache/cache.ts';
import { succeeds } from '../support/commits.ts';
import { BUG, checkout, manyFiles, PRICES, stagedForModel } from '../support/model-review.ts';
import { places, Sandbox } from '../support/sandbox.ts';
import { calling, commenting, DONE, failing, inTurn, scriptedModel } from '../support/scripted-model.ts';

const CACHE = '.git/ocr-hooks/cache';

test('a retry, an amend, a rebase and the push make no model call for code that was reviewed', async (t) => {
  const { repo, model } = await stagedForModel(t);
  repo.hook().addRemote();
  repo.git('push', '-q', '--no-verify', 'origin', 'main');
  repo.git('checkout', '-qb', 'topic');
  await repo.review();
  const calls = model.requests.length;
  assert.ok(calls > 0);

  await succeeds(repo.run('git', ['commit', '-m', 'Next']));
  await succeeds(repo.stage({ 'README.md': 'Shop\n' }).run('git', ['commit', '--amend', '-m', 'Reworded']));
  repo.git('checkout', '-q', 'main');
  repo.commit({ 'NOTES.md': 'Fix\n' }, 'Fix something else');
  repo.git('push', '-q', '--no-verify', 'origin', 'main');
  repo.git('rebase', '-q', 'main', 'topic');
  assert.match(await succeeds(repo.run('git', ['push', 'origin', 'topic'])), /Passed/);
  assert.equal(model.requests.length, calls);
});

test('a cached finding still blocks, at the line where its code now stands', async (t) => {
  const { repo, model } = await stagedForModel(t, { agent: inTurn(commenting(BUG)) });
  const first = await repo.review();
  const calls = model.requests.length;
  repo.commit({ 'checkout.js': `// One.\n// Two.\n${checkout('const total = priceOf(item);')}` });
  const second = await repo.stage({ 'checkout.js': `// One.\n// Two.\n${checkout(BUG)}` }).review();
  assert.deepEqual([second.code, places(second), second.comments[0].id], [1, ['checkout.js:6'], first.comments[0].id]);
  assert.equal(model.requests.length, calls);
  assert.ok(second.summary.cache_hits > 0);
});

test('a review is made anew when a file that the agent read, the guidance or the model changes', async (t) => {
  const { repo, model } = await stagedForModel(t, { agent: inTurn(calling('file_read', { file_path: 'prices.js' })) });
  const isAskedAgain = async (server = model) => {
    server.requests.length = 0;
    await repo.review();
    return server.of('agent').length > 0;
  };
  assert.deepEqual([await isAskedAgain(), await isAskedAgain()], [true, false]);
  repo.stage({ 'prices.js': PRICES.replace('cents.', 'euros.') });
  assert.equal(await isAskedAgain(), true);
  repo.write({ 'AGENTS.md': 'Mind the currency.\n' }).config('guidance: [AGENTS.md]');
  assert.equal(await isAskedAgain(), true);
  const other = await scriptedModel(t, { routes: { '/api/tags': { models: [{ name: 'scripted', digest: 'b' }] } } });
  repo.useModel(other.url);
  assert.equal(await isAskedAgain(other), true);
});

test('a run that is cut short keeps its finished units, and no other', async (t) => {
  let isBusy = true;
  const agent = ({ text }) => (isBusy && text.includes('part0') ? failing(503, {}) : DONE);
  const { repo, model } = await stagedForModel(t, { agent });
  assert.equal((await repo.stage({ 'test/part0.js': manyFiles(1)['part0.js'] }).review()).status, 'partial');
  isBusy = false;
  model.requests.length = 0;
  assert.equal((await repo.review()).status, 'complete');
  assert.deepEqual(
    model.of('agent').map(({ text }) => text.includes('part0')),
    [true],
  );
});

test('a damaged cache, or one that cannot be written, changes no result', async (t) => {
  const { repo } = await stagedForModel(t, { agent: inTurn(commenting(BUG)) });
  await repo.review();
  for (const name of readdirSync(repo.path(CACHE)))
    writeFileSync(repo.path(`${CACHE}/${name}`), '{"version":1,"data":7}');
  assert.deepEqual(places(await repo.review()), ['checkout.js:4']);
  rmSync(repo.path(CACHE), { recursive: true });
  assert.deepEqual(places(await repo.write({ [CACHE]: 'a file' }).review()), ['checkout.js:4']);
});

test('past its size, the cache drops what was used longest ago', (t) => {
  const folder = new Sandbox(t).path(CACHE);
  const cache = new Cache(folder, 'digest');
  for (const key of ['old', 'used', 'new']) cache.put([key], key);
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 1, 1);
  const read = (key) => cache.get([key], () => true);
  read('used');
  read('new');
  cache.prune(2 * statSync(folder).blksize);
  assert.deepEqual(['old', 'used', 'new'].map(read), [undefined, 'used', 'new']);
});
