import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { SUMMARY_MARKER } from '../../lib/report/github-review.ts';
import { FakeGitHub } from './fake-github.ts';

const RULE = {
  '.ocr-hooks/rules/team.yaml': '{ id: no-boom, description: No boom., severity: critical, pattern: boom }',
};

async function start(t) {
  const github = await FakeGitHub.start(t, RULE);
  github.remote.commit({ 'a.js': 'boom(1);\n' });
  return { github, post: () => github.review(['--post'], { from: github.remote }) };
}

test('a rerun edits the review, comments only on what is new, and closes what is gone', async (t) => {
  const { github, post } = await start(t);
  assert.equal((await post()).code, 1);
  assert.equal(github.reviews[0].commit_id, github.remote.git('rev-parse', 'HEAD'));
  await post();
  assert.deepEqual(github.writes, ['POST pulls/7/reviews']);

  github.pageSize = 1;
  github.remote.commit({ 'a.js': '// moved\nboom(1);\nboom(2);\n' });
  await post();
  assert.deepEqual(github.writes.slice(1), ['POST pulls/7/reviews', 'PUT pulls/7/reviews/0']);
  assert.deepEqual(
    github.comments.map(({ line }) => line),
    [1, 3],
  );
  assert.match(github.reviews[0].body, /Blocked: 2 findings/);

  github.remote.commit({ 'a.js': 'boom(2);\n' });
  const [{ id }] = (await github.review([], { from: github.remote })).comments;
  github.remote.write({ '.ocr-hooks/dismissed.yaml': `version: 1\ndismissed: [{ id: "${id}", reason: Ask @octo }]` });
  assert.equal((await post()).code, 0);
  assert.match(github.reviews[0].body, /Passed.*### Dismissed/s);
  assert.match(github.comments[0].body, /No longer reported/);
  assert.match(github.comments[1].body, /Dismissed:\*\* Ask @&#8203;octo/);

  github.remote.commit({ 'a.js': 'boom(1);\n' });
  await post();
  assert.doesNotMatch(github.comments[0].body, /No longer reported/);
  assert.deepEqual([github.reviews.length, github.comments.length], [2, 2]);
});

test('with no history on the machine, the summary still ticks off what was mended', async (t) => {
  const { github, post } = await start(t);
  await post();
  github.remote.commit({ 'a.js': 'calm(1);\n' });
  for (const _run of [1, 2]) {
    rmSync(github.remote.path('.git/ocr-hooks'), { recursive: true });
    await post();
    assert.match(github.reviews[0].body, /### Resolved\n\n- \[x\] `a\.js` \*\*critical\*\* \(blocks\): No boom\./);
  }
  assert.deepEqual(github.writes.slice(1), ['PUT pulls/7/reviews/0', 'PATCH pulls/comments/0']);
});

test("someone else's copy of the markers is not taken for ours", async (t) => {
  for (const self of [undefined, { login: 'reviewer', type: 'User' }]) {
    const { github, post } = await start(t);
    if (self) github.self = self;
    github.reviews.push({ id: 0, user: { login: 'Mona', type: 'User' }, body: `${SUMMARY_MARKER}\nPassed` });
    await post();
    await post();
    assert.deepEqual(github.writes, ['POST pulls/7/reviews']);
  }
});

test('if GitHub refuses the comments on lines, the findings go into the summary', async (t) => {
  const { github, post } = await start(t);
  github.editFiles = (files) => files.map((file) => ({ ...file, patch: undefined }));
  assert.match((await post()).stderr, /in the summary alone/);
  assert.deepEqual([github.reviews.length, github.comments.length], [1, 0]);
  assert.match(github.reviews[0].body, /a\.js:1.*boom\(1\);/s);
});

test('a token that cannot post fails the run, after the result is printed', async (t) => {
  const { github, post } = await start(t);
  github.intercept = ({ method }) => (method === 'POST' ? { status: 403 } : undefined);
  const { code, verdict, stderr } = await post();
  assert.deepEqual([code, verdict], [2, 'block']);
  assert.match(stderr, /pull-requests: write/);
});
