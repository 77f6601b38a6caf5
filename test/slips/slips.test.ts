import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stagedForModel } from '../support/model-review.ts';
import { places } from '../support/sandbox.ts';
import { NO, YES } from '../support/scripted-model.ts';

const RIGHT = `export async function resize(box, width, height) {
  if (!box || width <= 0) return;
  const size = await measure(box, width, height);
  box.setWidth(width);
  box.setHeight(height);
  return size;
}
import { measure } from 'ruler';
`;
const SLIPS_ONLY = 'model: { trust: none }';

/** A reader that has RIGHT by heart, and is lost once the text departs from it. */
function knowing(right = RIGHT) {
  return ({ text }) => {
    const token = right.startsWith(text) && /^( ?\w+| ?[<>=!|&]+|\s+(?= \S)|.)/s.exec(right.slice(text.length))?.[0];
    return { odds: token ? { [token]: 0.99, '§': 0.0001 } : { '§': 0.01 } };
  };
}

async function reviewOf(t, code, behaviour = {}, config = SLIPS_ONLY) {
  const { repo, model } = await stagedForModel(t, { predict: knowing(), ...behaviour }, config);
  repo.git('reset', '-q', '--hard');
  return { repo, model, review: await repo.stage({ 'box.js': code }).review() };
}

for (const [kind, right, wrong, line] of [
  ['a wrong name', 'setHeight(height)', 'setHeight(width)', 5],
  ['a wrong operator', '<= 0', '>= 0', 2],
  ['a missing await', 'await measure', 'measure', 3],
  ['a missing !', '!box', 'box', 2],
  ['swapped arguments', 'measure(box, width, height)', 'measure(box, height, width)', 3],
]) {
  test(`${kind} is a medium finding that carries the mended line`, async (t) => {
    const { review } = await reviewOf(t, RIGHT.replace(right, wrong));
    const slips = review.comments.filter(({ rule_id }) => rule_id === 'model/slip');
    assert.deepEqual(
      slips.map(({ start_line, severity, blocking, suggestion_code }) => [
        start_line,
        severity,
        blocking,
        suggestion_code,
      ]),
      [[line, 'medium', false, RIGHT.split('\n')[line - 1]]],
    );
  });
}

const MEMBERS = 'const width = box.width;\nconst height = box.height;\n';

test('a member is mistaken for a variable of the same name', async (t) => {
  const { review } = await reviewOf(t, MEMBERS.replace('box.height', 'box.width'), { predict: knowing(MEMBERS) });
  assert.deepEqual(places(review), ['box.js:2']);
});

test("a member's first use is not questioned", async (t) => {
  const { model } = await reviewOf(t, MEMBERS, { predict: knowing(MEMBERS) });
  const asked = model.of('predict').map(({ text }) => text);
  assert.ok(asked.length > 0);
  assert.deepEqual(
    asked.filter((text) => text.endsWith('box.')),
    [],
  );
});

for (const [chance, count] of [
  [0.75, 0],
  [0.85, 1],
]) {
  test(`a rival expected with probability ${chance} gives ${count} findings`, async (t) => {
    const predict = (request) =>
      request.text.endsWith('setHeight(') ? { odds: { height: chance, width: 0.01 } } : knowing()(request);
    const { review } = await reviewOf(t, RIGHT.replace('setHeight(height)', 'setHeight(width)'), { predict });
    assert.equal(review.comments.filter(({ rule_id }) => rule_id === 'model/slip').length, count);
  });
}

test('code that the model expects gets no comment', async (t) => {
  const { review, model } = await reviewOf(t, RIGHT);
  assert.deepEqual([review.status, places(review)], ['complete', []]);
  assert.ok(model.of('predict').length > 0);
});

test('a rival is dropped when the code that follows fits what is written', async (t) => {
  const written = RIGHT.replace('setWidth(width)', 'setWidth(height)');
  const predict = (request) => {
    if (request.text.endsWith('setWidth(')) return { odds: { width: 0.8, height: 0.1 } };
    return knowing(written)(request);
  };
  assert.deepEqual(places((await reviewOf(t, written, { predict })).review), []);
});

test('the model never sees a removed line', async (t) => {
  const { repo, model } = await reviewOf(t, RIGHT);
  repo.commit({});
  model.requests.length = 0;
  const review = await repo.stage({ 'box.js': RIGHT.replace('setHeight(height)', 'setHeight(width)') }).review();
  assert.ok(places(review).includes('box.js:5'));
  assert.ok(model.of('predict').every(({ text }) => text.split('setHeight').length <= 2));
});

test('a trusted agent is asked about a slip, and may raise it', async (t) => {
  const slipped = RIGHT.replace('setHeight(height)', 'setHeight(width)');
  const severityWhen = async (answer) => {
    const { review } = await reviewOf(t, slipped, { question: () => answer }, 'model: { trust: block }');
    return review.comments.find(({ rule_id }) => rule_id === 'model/slip').severity;
  };
  assert.deepEqual([await severityWhen(YES), await severityWhen(NO)], ['critical', 'medium']);
});

test('a server without probabilities skips the check, and says so', async (t) => {
  const { review, model } = await reviewOf(t, RIGHT, { predict: () => ({}) }, '');
  assert.deepEqual([review.status, model.of('predict').length], ['complete', 1]);
  assert.match(review.warnings.join(), /slip check was skipped: the server gives no probabilities/);
});
