import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { test } from 'node:test';
import { changeInMemory } from '../../lib/change/memory.ts';
import { blockNotice } from '../../lib/notify/notice.ts';
import { send } from '../../lib/notify/send.ts';
import { comment, review } from '../report/reviews.ts';
import { startWebhook } from './webhook.ts';

const HOUR_MS = 3_600_000;
Object.assign(process.env, { RIGHT_SECRET: 'right', WRONG_SECRET: 'wrong' });

function noticeOf(...comments) {
  const change = changeInMemory({}, { CODEOWNERS: 'src/ @octo/core\n' });
  return blockNotice(review({ comments: comments.map(comment) }), [change], '/home/me/app');
}

const NOTICE = await noticeOf({ suggestion: 'parse(text);' }, { path: 'advice.js', blocking: false });
const TEXT = [
  'ocr-hooks in app, staged changes: Blocked: 2 findings (2 critical)',
  '',
  'src/a.js:2 critical (team/no-eval)',
  'Do not call `eval`.',
  'Owner: @octo/core',
  'Run: ocr-hooks fix 3f9a1c2e',
].join('\n');

test('Slack gets plain text, in which nothing can mention or link', async (t) => {
  const { url, received } = await startWebhook(t);
  assert.equal(await send(NOTICE, { type: 'slack', url }), undefined);
  assert.deepEqual([received[0].body.text, received[0].body.mrkdwn], [TEXT, false]);
  await send(await noticeOf({ path: '<!channel>\n.js', message: 'a & <@U1>' }), { type: 'slack', url });
  assert.match(received[1].body.text, /&lt;!channel&gt;\\x0a\.js:2 .*\na &amp; &lt;@U1&gt;/);
});

test('Feishu gets a signature whose key is the time in seconds and the secret', async (t) => {
  const { url, received } = await startWebhook(t, ({ body: { timestamp, sign } }) => {
    const isSigned = sign === createHmac('sha256', `${timestamp}\nright`).digest('base64');
    const isFresh = Math.abs(Date.now() - timestamp * 1000) < HOUR_MS;
    return [200, JSON.stringify(isSigned && isFresh ? { code: 0 } : { code: 19021, msg: 'sign match fail' })];
  });
  assert.equal(await send(NOTICE, { type: 'feishu', url, secret_env: 'RIGHT_SECRET' }), undefined);
  assert.deepEqual([received[0].body.msg_type, received[0].body.content], ['text', { text: TEXT }]);
  const marked = await noticeOf({ message: '<at user_id="all"></at> [a](b)' });
  assert.match(await send(marked, { type: 'feishu', url, secret_env: 'WRONG_SECRET' }), /19021/);
  assert.doesNotMatch(received[1].body.content.text, /<at|\]\(/);
});

test('DingTalk gets a signature of the time in milliseconds, beside its own token', async (t) => {
  const webhook = await startWebhook(t, ({ query }) => {
    const expected = createHmac('sha256', 'right')
      .update(`${query.get('timestamp')}\nright`)
      .digest('base64');
    const isFresh = Math.abs(Date.now() - query.get('timestamp')) < HOUR_MS;
    const isValid = query.get('access_token') === 'robot' && query.get('sign') === expected && isFresh;
    return [200, JSON.stringify(isValid ? { errcode: 0 } : { errcode: 310000, errmsg: 'sign not match' })];
  });
  const url = `${webhook.url}?access_token=robot`;
  assert.equal(await send(NOTICE, { type: 'dingtalk', url, secret_env: 'RIGHT_SECRET' }), undefined);
  assert.deepEqual(webhook.received[0].body, { msgtype: 'text', text: { content: TEXT } });
  assert.match(await send(NOTICE, { type: 'dingtalk', url, secret_env: 'WRONG_SECRET' }), /sign not match/);
});

test('a JSON webhook gets the findings with no code, and a signature of the body', async (t) => {
  const { url, received } = await startWebhook(t, () => [204]);
  assert.equal(await send(NOTICE, { type: 'json', url, secret_env: 'RIGHT_SECRET' }), undefined);
  const [{ raw, body, headers }] = received;
  assert.equal(
    headers['x-ocr-hooks-signature-256'],
    `sha256=${createHmac('sha256', 'right').update(raw).digest('hex')}`,
  );
  assert.deepEqual(body.findings, [
    {
      ...{ id: '3f9a1c2e', path: 'src/a.js', line: 2, severity: 'critical', rule_id: 'team/no-eval' },
      ...{ message: 'Do not call `eval`.', owners: ['@octo/core'], command: 'ocr-hooks fix 3f9a1c2e' },
    },
  ]);
});

test('many long findings still fit in 20 kB', async (t) => {
  const { url, received } = await startWebhook(t);
  const long = '错'.repeat(5000);
  await send(await noticeOf(...Array(200).fill({ path: long, message: long })), { type: 'feishu', url });
  assert.ok(Buffer.byteLength(received[0].raw) < 20_000);
  assert.match(received[0].body.content.text, /And 195 more blocking findings/);
});

test('a redirect is not followed, and an error page does not give the address away', async (t) => {
  const other = await startWebhook(t);
  const { url } = await startWebhook(t, () => [307, 'Moved from /hook/private-part', { location: other.url }]);
  assert.equal(await send(NOTICE, { type: 'json', url }), 'it answered 307 Moved from /hook/…');
  assert.deepEqual(other.received, []);
});
