import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GitHub } from '../../lib/github/client.ts';
import { retryDelayMs } from '../../lib/github/refusal.ts';
import { NO_PROGRESS } from '../../lib/review/context.ts';
import { listen } from './fake-github.ts';

/** A client whose server gives these replies in turn, and then repeats the last. */
async function answering(t, ...replies) {
  const seen = [];
  const api = await listen(t, (request, response) => {
    const [status, headers, body] = replies[Math.min(seen.push(request.headers), replies.length) - 1];
    response.writeHead(status, headers).end(body);
  });
  const address = { api, repository: 'octo/app', number: 7, token: 'secret', tokenAdvice: '' };
  return { api, seen, github: new GitHub(address, NO_PROGRESS) };
}

const resetIn = (seconds) => ({
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
});

test('the wait before another try is the one that GitHub asks for', () => {
  const delay = (status, headers, text = '', attempt = 1, isRead = true) =>
    retryDelayMs({ status, headers: new Headers(headers), text }, attempt, isRead);
  assert.equal(delay(403, { 'retry-after': '7', ...resetIn(3000) }), 7000);
  assert.equal(delay(403, resetIn(-5)), 1000);
  assert.equal(delay(429, {}), 60_000);
  assert.equal(delay(403, {}, 'You have exceeded a secondary rate limit', 2), 120_000);
  assert.equal(delay(403, { 'x-ratelimit-remaining': '10' }, 'Resource not accessible'), undefined);
  assert.equal(delay(502, {}), 1000);
  assert.equal(delay(502, {}, '', 1, false), undefined);
});

test('a short rate limit is waited out, but only so many times', async (t) => {
  const limited = [429, { 'retry-after': '0' }];
  assert.deepEqual(await (await answering(t, limited, [200, {}, '[1]'])).github.list('pulls'), [1]);
  const { github, seen } = await answering(t, limited);
  await assert.rejects(github.get('pulls/7'), /rate limit is used up/);
  assert.equal(seen.length, 3);
});

test('a long rate limit ends the run at once, and says when to come back', async (t) => {
  const { github, seen } = await answering(t, [403, resetIn(1790)]);
  await assert.rejects(github.get('pulls/7'), /Try again in 30 minutes/);
  assert.equal(seen.length, 1);
});

test('neither a next page nor a redirect takes the token to another server', async (t) => {
  const other = await answering(t, [200, {}, '[]']);
  const paged = await answering(t, [200, { link: `<${other.api}/more>; rel="next"` }, '[]']);
  await assert.rejects(paged.github.list('pulls'), /points to another host/);
  assert.deepEqual(other.seen, []);
  const moved = await answering(t, [301, { location: `${other.api}/moved` }]);
  await moved.github.get('pulls/7');
  assert.deepEqual([moved.seen[0].authorization, other.seen[0].authorization], ['Bearer secret', undefined]);
});

test("a write to a renamed repository is repeated at its new address, but never at another server's", async (t) => {
  const moved = await answering(t, [301, { location: '/repositories/1/pulls/7/reviews' }], [200, {}, '{}']);
  await moved.github.write('POST', 'pulls/7/reviews', { body: 'text' });
  assert.deepEqual(
    moved.seen.map((headers) => headers['content-length']),
    ['15', '15'],
  );
  const away = await answering(t, [307, { location: `${moved.api}/elsewhere` }]);
  await assert.rejects(away.github.write('POST', 'pulls/7/reviews', {}), /points to another host/);
  assert.equal(moved.seen.length, 2);
  const circular = await answering(t, [307, { location: '/again' }]);
  await assert.rejects(circular.github.write('POST', 'pulls/7/reviews', {}), /answered 307/);
});

test('each failure names its cause and its remedy', async (t) => {
  const failures = [
    [[401, {}, '{"message":"Bad credentials"}'], /401 .*: Bad credentials\. The token is wrong or has expired/],
    [[403, {}, '{"message":"Resource not accessible by integration"}'], /`pull-requests: write` to post/],
    [[422, {}, '{"errors":["GitHub Actions is not permitted to approve pull requests."]}'], /leave to approve/],
    [[200, {}, '<html>Sign in</html>'], /did not answer as GitHub's API does/],
  ];
  for (const [reply, message] of failures)
    await assert.rejects((await answering(t, reply)).github.get('pulls/7'), message);
  const api = await listen(t, (request) => request.socket.destroy());
  await assert.rejects(new GitHub({ api, repository: 'octo/app' }, NO_PROGRESS).get('pulls/7'), /Cannot reach/);
});
