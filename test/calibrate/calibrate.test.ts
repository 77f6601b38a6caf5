import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadExam } from '../../lib/calibrate/exam.ts';
import { stagedForModel } from '../support/model-review.ts';
import { commenting, DONE, failing, inTurn } from '../support/scripted-model.ts';

const addedIn = ({ body }) => Array.from(body.messages[1].content.matchAll(/^\+(.*)/gm), ([, line]) => line.trim());
const isWrong = (request) =>
  loadExam().some(({ wrong }) => addedIn(request).join('\n') === wrong.replace(/^\s+/gm, ''));
const accuse = (request) => inTurn(commenting(addedIn(request).join('\n')))(request);
const right = (request) => (isWrong(request) ? accuse(request) : DONE);

async function calibrated(repo, ...flags) {
  const { stdout, stderr } = await repo.cli(['calibrate', '--format', 'json', ...flags]);
  assert.ok(stdout, stderr);
  return JSON.parse(stdout);
}

for (const [kind, agent, trust] of [
  ['always accuses', accuse, 'none'],
  ['never accuses', () => DONE, 'none'],
  ['is right', right, 'block'],
]) {
  test(`a model that ${kind} earns the trust ${trust}, before the exam's end`, async (t) => {
    const { repo, model } = await stagedForModel(t, { agent });
    const result = await calibrated(repo);
    assert.deepEqual([result.trust, result.clear], [trust, true]);
    assert.ok(result.scores.agent.pairs < result.scores.exam_pairs);

    model.requests.length = 0;
    const review = await repo.review();
    assert.equal(model.of('agent').length > 0, trust === 'block');
    assert.doesNotMatch(review.warnings.join(), /not been examined/);
  });
}

test('a model that finds every bug but raises some false alarms only advises', async (t) => {
  const suspected = loadExam().filter((_, index) => index % 5 === 4);
  const isSuspected = (request) => suspected.some(({ path }) => request.text.includes(`"${path}"`));
  const { repo } = await stagedForModel(t, { agent: (request) => (isSuspected(request) ? accuse : right)(request) });
  assert.equal((await calibrated(repo)).trust, 'advise');
});

test('an exam that the server breaks off is taken up where it stopped', async (t) => {
  let answersLeft = 10;
  const agent = (request) => (answersLeft-- > 0 ? right(request) : failing(503, {}));
  const { repo, model } = await stagedForModel(t, { agent });
  const broken = await repo.cli(['calibrate']);
  assert.equal(broken.code, 2);
  assert.match(broken.stderr, /503.*Try again/);

  answersLeft = Infinity;
  model.requests.length = 0;
  const { stdout } = await repo.cli(['calibrate']);
  assert.match(stdout, /trust is block.*Agent: caught \d+ of \d+ bugs.*A usual commit will take about/s);
  assert.ok(model.requests.every(({ text }) => !text.includes(`"${loadExam()[0].path}"`)));
});

test('a server without probabilities has the slip check turned off', async (t) => {
  const { repo } = await stagedForModel(t, { predict: () => ({}) });
  const { probabilities, slip_check } = await calibrated(repo);
  assert.deepEqual([probabilities, slip_check], [false, false]);
});
