import assert from 'node:assert/strict';
import { test } from 'node:test';
import { places, SECRET_LINE } from '../support/sandbox.ts';
import { FakeGitHub } from './fake-github.ts';

const notes = (word) => Array.from({ length: 20 }, (_, index) => `// ${word} ${index}\n`).join('');
const OLD = notes('old');
const outcomes = ({ files }) => files.map(({ path, state }) => `${path} ${state}`).sort();
const uniquePlaces = (review) => [...new Set(places(review))];

test('downloaded page by page, a pull request gets the same review as from a clone', async (t) => {
  const crlf = notes('crlf').replaceAll('\n', '\r\n');
  const main = { 'a.js': OLD, 'crlf.js': `\ufeff${crlf}`, 'from.js': notes('moved'), 'gone.js': notes('gone') };
  const github = await FakeGitHub.start(t, main);
  github.remote.git('mv', 'from.js', 'to.js');
  github.remote.git('rm', '-q', 'gone.js');
  github.remote.commit({
    'a.js': OLD + SECRET_LINE,
    'crlf.js': `\ufeff${SECRET_LINE.replace('\n', '\r\n')}${crlf}`,
    'é "#1"/new?.js': SECRET_LINE.trim(),
    'wide.js': Buffer.from(`\ufeff\n${SECRET_LINE}`, 'utf16le'),
    'logo.png': Buffer.alloc(100),
  });
  github.pageSize = 3;
  const downloaded = await github.review();
  assert.equal(downloaded.code, 1);
  assert.deepEqual(uniquePlaces(downloaded), ['a.js:21', 'crlf.js:1', 'wide.js:2', 'é "#1"/new?.js:1']);
  assert.match(downloaded.warnings.join(), /files that it does not change were not read.*fetch-depth: 0/);
  assert.deepEqual(github.writes, []);

  github.requests.length = 0;
  const cloned = await github.review([], { from: github.remote });
  assert.equal(github.requests.length, 1);
  assert.deepEqual(outcomes(downloaded), outcomes(cloned));
  assert.deepEqual(downloaded.comments, cloned.comments);
});

test('a diff that GitHub leaves out or cuts short is made from the two versions', async (t) => {
  const github = await FakeGitHub.start(t, { 'a.js': SECRET_LINE + OLD, 'b.js': OLD });
  github.remote.commit({ 'a.js': SECRET_LINE + OLD + SECRET_LINE, 'b.js': `// new\n${OLD}${SECRET_LINE}` });
  github.editFiles = ([a, b]) => [
    { ...a, patch: undefined, additions: 0 },
    { ...b, patch: b.patch.split('\n@@')[0] },
  ];
  const review = await github.review();
  assert.deepEqual([review.status, uniquePlaces(review)], ['complete', ['a.js:22', 'b.js:22']]);
});

test('what cannot be downloaded makes the review incomplete, and the rest is still reviewed', async (t) => {
  const github = await FakeGitHub.start(t, { 'a.js': OLD, 'huge.js': OLD });
  github.remote.commit({ 'a.js': OLD + SECRET_LINE, 'huge.js': `${OLD}// more\n` });
  github.editFiles = ([a, huge]) => [a, { ...huge, patch: undefined }];
  github.pull = { changed_files: 3002 };
  github.intercept = ({ path }) => (path.startsWith('contents/') ? { status: 403 } : undefined);
  const review = await github.review();
  assert.deepEqual([review.status, uniquePlaces(review)], ['partial', ['a.js:21']]);
  assert.deepEqual(outcomes(review), ['3,000 more files skipped', 'a.js skipped', 'huge.js skipped']);
});

test('a commit that arrives during the download stops the run', async (t) => {
  const github = await FakeGitHub.start(t);
  github.remote.commit({ 'a.js': OLD });
  github.intercept = ({ path }) => void (path.endsWith('/files') && github.remote.commit({ 'b.js': OLD }));
  await assert.rejects(github.review(), /exited with 2: .*got a new commit/s);
});

test('a host that the environment does not name gets no token, and a refusal says how to give one', async (t) => {
  const github = await FakeGitHub.start(t);
  github.intercept = () => ({ status: 404, body: { message: 'Not Found' } });
  const env = { GITHUB_SERVER_URL: undefined, GH_ENTERPRISE_TOKEN: 'another' };
  await assert.rejects(github.review([], { env }), /No token was sent.*set GH_HOST=127\.0\.0\.1:\d+/);
  await assert.rejects(github.review(['--post'], { env }), /Posting to GitHub needs a token/);
  assert.deepEqual(
    github.requests.map(({ headers }) => headers.authorization),
    [undefined],
  );
});

test('--post needs --pr, and does not go with --dry-run', async (t) => {
  const github = await FakeGitHub.start(t);
  await assert.rejects(github.local.review(['--post']), /exited with 2: .*Name it with --pr URL/);
  await assert.rejects(github.review(['--post', '--dry-run']), /exited with 2: .*cannot be used with/);
  assert.deepEqual(github.requests, []);
});
