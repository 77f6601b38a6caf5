import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commitChange } from '../../lib/sources/commits.ts';
import { worktreeChange } from '../../lib/sources/worktree.ts';
import { Sandbox } from '../support/sandbox.ts';
import { reviewed } from './support.ts';

const BAD = { 'a.js': 'start();\nalert(1);\n' };
const GOOD = { 'a.js': 'start();\nlog(1);\n' };
const skip = (review) => Object.assign(review.files[0], { state: 'skipped', reason: 'the model server is down' });
const resolvedIn = async (box, options) => (await reviewed(box, options)).resolved.map(({ id }) => id);

async function blocked(t, options) {
  const box = new Sandbox(t);
  const first = box.commit({ 'a.js': 'start();\n' });
  const { comments } = await reviewed(box.stage(BAD), options);
  return { box, first, id: comments[0].id };
}

test('a finding that an edit mends is resolved, once', async (t) => {
  const { box, id } = await blocked(t);
  assert.deepEqual(await resolvedIn(box.stage(GOOD)), [id]);
  assert.deepEqual(await resolvedIn(box), []);
});

test('committed code is not resolved by an edit elsewhere in its file, but by its own', async (t) => {
  const { box, id } = await blocked(t);
  box.commit(BAD);
  assert.deepEqual(await resolvedIn(box.stage({ 'a.js': `first();\n${BAD['a.js']}` })), []);
  assert.deepEqual(await resolvedIn(box.stage(GOOD)), [id]);
});

test('an edit that keeps the fault resolves nothing, and counts once when mended', async (t) => {
  const { box } = await blocked(t);
  const reworded = await reviewed(box.stage({ 'a.js': 'start();\nalert(2);\n' }));
  assert.deepEqual(reworded.resolved, []);
  assert.deepEqual(await resolvedIn(box.stage(GOOD)), [reworded.comments[0].id]);
});

test('a rule that did not run resolves nothing; one that ran does, even if the model was down', async (t) => {
  const { box, id } = await blocked(t);
  assert.deepEqual(await resolvedIn(box.stage(GOOD), { rules: [] }), []);
  assert.deepEqual(await resolvedIn(box, { adjust: skip }), [id]);
});

test("a model's finding is resolved only by a model that saw edited code", async (t) => {
  const { box, id } = await blocked(t, { rules: [], agent: [{ path: 'a.js', line: 2 }] });
  assert.deepEqual(await resolvedIn(box, { rules: [], agent: [] }), []);
  box.stage(GOOD);
  assert.deepEqual(await resolvedIn(box), []);
  assert.deepEqual(await resolvedIn(box, { agent: [], adjust: skip }), []);
  assert.deepEqual(await resolvedIn(box, { agent: [] }), [id]);
});

test('another branch or an older commit resolves nothing', async (t) => {
  const { box } = await blocked(t);
  box.git('checkout', '-q', '-b', 'other');
  assert.deepEqual(await resolvedIn(box.stage(GOOD)), []);
  const elsewhere = box.commit(GOOD);
  box.git('checkout', '-q', 'main');
  assert.deepEqual(await resolvedIn(box, { source: (repo) => commitChange(repo, elsewhere) }), []);
});

test('a finding in unstaged work is not resolved by staging the rest', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': 'start();\n' }).write(BAD);
  const { comments } = await reviewed(box, { source: worktreeChange });
  assert.deepEqual(await resolvedIn(box), []);
  assert.deepEqual(await resolvedIn(box.stage(GOOD)), [comments[0].id]);
});
