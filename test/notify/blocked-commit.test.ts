import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { permissionsIn, recordConsent } from '../../lib/config/consent.ts';
import { FAKE_TOKEN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { startWebhook } from './webhook.ts';

const OPTIONS = { timeout: 120_000 };
const personal = (...notifications) => JSON.stringify({ review: { use_model: false }, notifications });
const commit = (sandbox) => sandbox.run('git', ['commit', '-m', 'Change']);

function withSecret(t) {
  const sandbox = new Sandbox(t);
  sandbox.commit({ '.github/CODEOWNERS': '\ufeffsrc/ @octo/core\r\n' });
  return sandbox.hook().stage({ 'src/key.js': SECRET_LINE });
}

/** The sender's last act is to record how it went. */
async function senderDone(t, sandbox) {
  const isRecord = (name) => /notifications.\w+\.json$/.test(name);
  while (!readdirSync(sandbox.path('.git/ocr-hooks'), { recursive: true }).some(isRecord)) {
    await setTimeout(50, undefined, { signal: t.signal });
  }
}

test('a blocked commit is announced with its place and owner, but only once', OPTIONS, async (t) => {
  const webhook = await startWebhook(t);
  const sandbox = withSecret(t).personalConfig(personal({ type: 'slack', url_env: 'HOOK' }));
  sandbox.env.HOOK = webhook.url;
  assert.equal((await commit(sandbox)).code, 1);
  const { raw, body } = await webhook.next();
  assert.match(body.text, /src\/key\.js:1 critical.*Owner: @octo\/core\nRun: ocr-hooks (fix|explain) \w{8}/s);
  assert.ok(!raw.includes(FAKE_TOKEN));
  await senderDone(t, sandbox);

  assert.equal((await commit(sandbox)).code, 1);
  assert.equal((await commit(sandbox.stage({ 'src/key.js': '// mended\n' }))).code, 0);
  await commit(sandbox.stage({ 'src/other.js': SECRET_LINE }));
  assert.match((await webhook.next()).body.text, /src\/other\.js:1/);
});

test(
  'git has its verdict while the webhook is still silent, and the next block reports the failure',
  OPTIONS,
  async (t) => {
    const webhook = await startWebhook(t, () => undefined);
    const sandbox = withSecret(t).personalConfig(personal({ type: 'json', url: webhook.url }));
    assert.equal((await commit(sandbox)).code, 1);
    (await webhook.next()).response.writeHead(500).end('broken');
    await senderDone(t, sandbox);

    const { code, output } = await commit(sandbox);
    assert.equal(code, 1);
    assert.match(output, /last message to the json webhook at 127\.0\.0\.1:\d+ failed \(it answered 500 broken\)/);
    assert.doesNotMatch(output, /private-part/);
    (await webhook.next()).response.end();
  },
);

test('a CI job can wait for the delivery, whose failure is logged and leaves the exit code alone', async (t) => {
  const { url, received } = await startWebhook(t, () => [500, 'broken']);
  const sandbox = withSecret(t).personalConfig(personal({ type: 'json', url }));
  const { code, stderr } = await sandbox.review(['--staged'], { env: { OCR_HOOKS_AWAIT_WEBHOOKS: '1' } });
  assert.deepEqual([code, received.length], [1, 1]);
  assert.match(stderr, /Not sent to the json webhook.*500 broken/);
});

test("a repository's webhook needs consent, which holds for that address alone", OPTIONS, async (t) => {
  const webhook = await startWebhook(t);
  const team = { notifications: [{ type: 'json', url: webhook.url }] };
  const sandbox = withSecret(t).config(JSON.stringify(team));
  assert.match((await commit(sandbox)).output, /Nothing was sent.*ocr-hooks allow/);
  assert.match((await sandbox.cli(['notify'])).stdout, /Not sent.*ocr-hooks allow/);
  assert.deepEqual(webhook.received, []);

  recordConsent({ stateDir: sandbox.path('.git/ocr-hooks') }, permissionsIn(team));
  await commit(sandbox);
  assert.equal((await webhook.next()).body.event, 'blocked');
  await senderDone(t, sandbox);
  sandbox.config(JSON.stringify({ notifications: [{ type: 'json', url: `${webhook.url}/elsewhere` }] }));
  assert.match((await commit(sandbox)).output, /Nothing was sent/);
});

test('`notify` tries each webhook, and names what is missing', async (t) => {
  const { url, received } = await startWebhook(t);
  const targets = [
    { type: 'json', url },
    { type: 'slack', url_env: 'UNSET_URL' },
    { type: 'feishu', url, secret_env: 'UNSET_SECRET' },
  ];
  const { code, stdout } = await new Sandbox(t).personalConfig(personal(...targets)).cli(['notify']);
  assert.equal(code, 2);
  assert.match(stdout, /^Sent to the json.*\nNot sent.*set UNSET_URL to an address.*\nNot sent.*set UNSET_SECRET to/);
  assert.deepEqual([received.length, received[0].body.event], [1, 'test']);
});

test('a webhook that could never work is a fault of the config', async (t) => {
  const targets = [
    { type: 'json' },
    { type: 'json', url: 'no address' },
    { type: 'json', url_env: '$HOOK' },
    { type: 'slack', url_env: 'HOOK', secret_env: 'SECRET' },
  ];
  const { code, stderr } = await new Sandbox(t).personalConfig(personal(...targets)).cli(['notify']);
  assert.equal(code, 2);
  assert.match(stderr, /either url or url_env.*starts with https.*with no \$.*Slack takes no signature/s);
});
