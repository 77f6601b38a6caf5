import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resolveConfig } from '../../lib/config/load.ts';
import { permittedEndpoint } from '../../lib/model/connect.ts';
import { parseEndpoint } from '../../lib/model/endpoint.ts';
import { BUG, stagedForModel } from '../support/model-review.ts';
import { calling, commenting, DIGEST, inTurn, scriptedModel } from '../support/scripted-model.ts';

const REMOTE = { '/api/tags': { models: [{ name: 'scripted:latest', digest: DIGEST, remote_host: 'https://cloud' }] } };

for (const [kind, name, routes] of [
  ['by its name', 'big:120b-Cloud', {}],
  ['under an innocent name', 'scripted', REMOTE],
]) {
  test(`a cloud model ${kind} gets no code, until the person and not the team allows it`, async (t) => {
    const { repo, model } = await stagedForModel(t, { routes }, 'model: { allow_cloud: true }');
    const refused = await repo.useModel(model.url, name).review();
    assert.deepEqual([refused.status, model.requests.length], ['partial', 0]);
    assert.match(refused.files[0].reason, /cloud model/);
    assert.equal((await repo.personalConfig('model: { allow_cloud: true }').review()).status, 'complete');
  });
}

test('the server is asked for the local model only', async (t) => {
  const { repo, model } = await stagedForModel(t);
  await repo.review();
  assert.deepEqual([...new Set(model.requests.map(({ body }) => body.model))], ['scripted:latest:local']);
});

test('a pinned digest must match', async (t) => {
  const { repo, model } = await stagedForModel(t, {}, `model: { digest: "${'f'.repeat(12)}" }`);
  assert.match((await repo.review()).files[0].reason, /not the pinned ffffffffffff/);
  assert.equal(model.requests.length, 0);
  repo.config(`model: { digest: "sha256:${DIGEST.slice(0, 12)}" }`);
  assert.equal((await repo.review()).status, 'complete');
});

test("a repository's config alone names no server on another host", (t) => {
  const own = process.env;
  process.env = {};
  t.after(() => (process.env = own));
  const settings = { model: { endpoint: 'http://gpu.example:11434' } };
  assert.throws(() => permittedEndpoint(resolveConfig({}, settings), undefined), /another host/);
  assert.equal(permittedEndpoint(resolveConfig(settings, settings), undefined).hostname, 'gpu.example');
  const local = { model: { endpoint: 'localhost:1234' } };
  assert.equal(permittedEndpoint(resolveConfig({}, local), undefined).port, '1234');
});

test('a redirect is not followed', async (t) => {
  const elsewhere = await scriptedModel(t);
  const agent = () => ({ raw: (response) => response.writeHead(307, { location: `${elsewhere.url}/api/chat` }).end() });
  const { repo } = await stagedForModel(t, { agent });
  assert.deepEqual([(await repo.review()).status, elsewhere.requests.length], ['partial', 0]);
});

test('an address is read as Ollama reads OLLAMA_HOST', () => {
  const given = ['localhost', '0.0.0.0', ':1234', '::1', '"127.0.0.1:9"', 'https://box'];
  assert.deepEqual(
    given.map((address) => parseEndpoint(address).origin),
    [
      'http://localhost:11434',
      'http://127.0.0.1:11434',
      'http://127.0.0.1:1234',
      'http://[::1]:11434',
      'http://127.0.0.1:9',
      'https://box',
    ],
  );
  assert.throws(() => parseEndpoint('ftp://box'), /no address of a model server/);
});

test('an OpenAI-compatible server runs the whole loop, with the key from the environment', async (t) => {
  const agent = inTurn(calling('file_read', { file_path: 'prices.js' }), commenting(BUG));
  const { repo, model } = await stagedForModel(t, { agent }, 'model: { provider: openai-compatible }');
  const review = await repo.review(['--staged'], { env: { OCR_HOOKS_API_KEY: 'opens-nothing' } });
  assert.deepEqual([review.code, review.status], [1, 'complete']);
  const { path, headers, body } = model.of('agent')[1];
  assert.deepEqual([path, headers.authorization], ['/v1/chat/completions', 'Bearer opens-nothing']);
  assert.equal(body.messages.at(-1).tool_call_id, body.messages.at(-2).tool_calls[0].id);
});
