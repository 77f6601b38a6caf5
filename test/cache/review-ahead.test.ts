import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { succeeds } from '../support/commits.ts';
import { BUG, manyFiles, stagedForModel } from '../support/model-review.ts';
import { commenting, DONE, inTurn, SILENCE } from '../support/scripted-model.ts';
import { until } from '../support/until.ts';

const RUNNING = '.git/ocr-hooks/running/ahead-running.json';

function hasEnded(repo): boolean {
  if (!existsSync(repo.path(RUNNING))) return false;
  try {
    return !process.kill(JSON.parse(repo.read(RUNNING)).data.pid, 0);
  } catch {
    return true;
  }
}

test('`git add` starts a review whose answer the commit finds ready', async (t) => {
  const { repo, model } = await stagedForModel(t, { agent: inTurn(commenting(BUG)) }, 'review_ahead: true');
  await succeeds(repo.cli(['install']));
  await repo.write(manyFiles(2)).run('sh', ['-c', 'git add part0.js && git add part1.js']);
  await until(() => hasEnded(repo));
  const firstSteps = model.of('agent').filter(({ body }) => body.messages.length === 2);
  assert.equal(firstSteps.length, 3);
  assert.equal(existsSync(repo.path('.git/ocr-hooks/history.jsonl')), false);

  const calls = model.requests.length;
  const { code, output } = await repo.run('git', ['commit', '-m', 'Next'], { env: { OCR_HOOKS_AHEAD: '1' } });
  assert.deepEqual([code, model.requests.length], [1, calls]);
  assert.match(output, /checkout\.js:4/);
});

test('a review ahead leaves when a hook needs the model', async (t) => {
  const answers = [SILENCE];
  const agent = async () => answers.shift() ?? (await until(() => hasEnded(repo)).then(() => DONE));
  const { repo, model } = await stagedForModel(t, { agent }, 'review_ahead: true');
  const ahead = repo.hook().cli(['hook', 'post-index-change']);
  await until(() => model.of('agent').length > 0);
  assert.match(await succeeds(repo.run('git', ['commit', '-m', 'Next'])), /Passed/);
  assert.equal((await ahead).code, 0);
});

test('nothing is reviewed ahead unless the config asks for it, nor under OCR_HOOKS_SKIP', async (t) => {
  const { repo, model } = await stagedForModel(t);
  await repo.cli(['hook', 'post-index-change']);
  await repo.config('review_ahead: true').cli(['hook', 'post-index-change'], { env: { OCR_HOOKS_SKIP: '1' } });
  assert.deepEqual(model.requests, []);
});
