import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { unusedAddress } from '../../scripts/ollama/unused-address.ts';
import { succeeds } from '../support/commits.ts';
import { stagedForModel } from '../support/model-review.ts';
import { DIGEST, failing } from '../support/scripted-model.ts';

const lines = (...steps) => ({
  raw: (response) => response.end(steps.map((step) => `${JSON.stringify(step)}\n`).join('')),
});

test('a healthy set-up passes a real review, and doctor names the model and all that it touches', async (t) => {
  const { repo, model } = await stagedForModel(t);
  await succeeds(repo.cli(['install']));
  const output = await succeeds(repo.cli(['doctor']));
  assert.match(output, new RegExp(`model scripted, 1908 MB, digest ${DIGEST.slice(0, 12)}`));
  assert.match(output, /Reads: .*Writes: .*Runs: .*Contacts: the model server at http:\/\/127.*all is well/s);
  assert.equal(model.of('agent').length, 1);
});

test('each problem is named with its remedy, and none hides another', async (t) => {
  const { repo } = await stagedForModel(t);
  const { code, stdout } = await repo.useModel(await unusedAddress()).cli(['doctor']);
  assert.equal(code, 2);
  assert.match(stdout, /FAIL.*ocr-hooks install.*FAIL no model server answers.*doctor --fix/s);
});

test('a model that cannot review one line is a failure', async (t) => {
  const { repo } = await stagedForModel(t, { agent: () => failing(500, { error: 'out of memory' }) });
  assert.match((await repo.cli(['doctor'])).stdout, /FAIL a one-line review failed: .*out of memory/);
});

test('--fix pulls a missing model with a progress bar, and then examines it', async (t) => {
  const models = [];
  const pull = ({ body }) => {
    models.push({ name: body.model ?? body.name, digest: DIGEST });
    return { ...lines({ total: 2 ** 30, completed: 2 ** 29 }, { status: 'success' }), delayMs: 1500 };
  };
  const { repo, model } = await stagedForModel(t, { pull, routes: { '/api/tags': { models } } });
  await succeeds(repo.useModel(model.url, '').cli(['install']));
  const output = await succeeds(repo.cli(['doctor', '--fix']));
  assert.match(output, /Pulling qwen3\.5:4b: \[#{10}-{10}\] 50% of 1024 MB.*pulled qwen3\.5:4b.*trust is none/s);
});

test('a pull that fails says why', async (t) => {
  const { repo, model } = await stagedForModel(t, { pull: () => lines({ error: 'no space left on device' }) });
  const { stdout } = await repo.useModel(model.url, 'absent').cli(['doctor', '--fix']);
  assert.match(stdout, /FAIL pulling absent failed: no space left on device/);
});

test('--fix starts Ollama at the configured address with its cloud off, and reports one that dies', async (t) => {
  const { repo } = await stagedForModel(t);
  const address = await unusedAddress();
  repo
    .useModel(address)
    .write({ '../bin/ollama': '#!/bin/sh\necho "$1 $OLLAMA_HOST $OLLAMA_NO_CLOUD" >started\nexit 1\n' });
  chmodSync(join(repo.home, 'bin/ollama'), 0o755);
  const env = { PATH: `${join(repo.home, 'bin')}${delimiter}${repo.env.PATH}` };
  assert.match((await repo.cli(['doctor', '--fix'], { env })).stdout, /`ollama serve` did not come up/);
  assert.equal(repo.read('../started'), `serve ${address} 1\n`);
});
