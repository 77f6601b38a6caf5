import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { FAKE_TOKEN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { failing, SILENCE, scriptedModel } from '../support/scripted-model.ts';
import { reviewed } from './support.ts';

const PROMPT = Array.from({ length: 20 }, (_, index) => `prompt line ${index + 1}`).join('\n');

async function withAgentFinding(t) {
  const box = new Sandbox(t).stage({ 'a.js': 'start();\nlast(items[items.length]);\n' });
  const steps = [
    { role: 'user', text: PROMPT },
    { role: 'assistant', text: 'file_read {"path":"b.js"}', ms: 1200 },
    { role: 'tool', text: `\x1b[2J${SECRET_LINE}` },
  ];
  const elsewhere = {
    path: 'a.js',
    startLine: 40,
    endLine: 41,
    steps: [{ role: 'user', text: 'other' }],
    stop: 'done',
  };
  const adjust = (review) => review.transcripts.push(elsewhere, { ...elsewhere, startLine: 1, endLine: 1, steps });
  return { box, id: (await reviewed(box, { agent: [{ path: 'a.js', line: 2 }], adjust })).comments[0].id };
}

test("a rule's finding is explained from the record, and the model sees no secret", async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': SECRET_LINE });
  const [{ id }] = (await box.review()).comments;
  const model = await scriptedModel(t, { chat: () => ({ text: `Anyone can\nread ${FAKE_TOKEN}.\x07` }) });
  const { code, stdout } = await box.useModel(model.url).cli(['explain', id]);
  assert.equal(code, 0);
  assert.match(stdout, /^ +a\.js:1 critical .*Evidence\n {2}1\. Rule security\/hardcoded-key \(.*\) matched\./s);
  assert.match(stdout, /Last reported .* UTC: staged changes · review · on main · by Test/);
  assert.match(stdout, /In plain words, by scripted\n {2}Anyone can read \*{8}\.\\x07\n$/);
  assert.match(model.of('chat')[0].last, /const token = '\*{8}'/);
  assert.ok(!(stdout + JSON.stringify(model.requests)).includes(FAKE_TOKEN));
});

test("the agent's finding comes with its own transcript, its check and its confidence", async (t) => {
  const { box, id } = await withAgentFinding(t);
  const { stdout, stderr } = await box.cli(['explain', id]);
  assert.equal(stderr, '');
  assert.match(stdout, /2\. A second question confirmed it\.\n {2}3\. Confidence 0\.97, by scripted \(digest abcdef/);
  assert.match(stdout, /prompt line 12\n.*8 more lines.*\n {2}Model \(1\.2 s\):\n {4}file_read \{"path":"b\.js"\}/);
  assert.match(stdout, /Tool result:\n {4}\\x1b\[2Jconst token = '\*{8}'/);
  assert.match((await box.cli(['explain', id, '--verbose'])).stdout, /prompt line 20\n/);
});

test('a model that fails costs only the plain explanation', async (t) => {
  const { box, id } = await withAgentFinding(t);
  const faults = [
    [failing(500, { error: 'boom' }), /boom/],
    [{ text: ' ' }, /empty reply/],
    [SILENCE, /--timeout/],
  ];
  for (const [answer, reason] of faults) {
    box.useModel((await scriptedModel(t, { chat: () => answer })).url);
    const { code, stdout, stderr } = await box.cli(['explain', id, '--timeout', answer === SILENCE ? '1' : '60']);
    assert.equal(code, 0);
    assert.match(stdout, /Evidence/);
    assert.match(stderr, /No plain explanation: /);
    assert.match(stderr, reason);
  }
});

test('no model is asked with --no-model, without trust, or about a credentials file', async (t) => {
  const { box, id } = await withAgentFinding(t);
  const [inEnv] = (await box.stage({ '.env': `TOKEN=${FAKE_TOKEN}\n` }).review()).comments;
  const model = await scriptedModel(t);
  box.useModel(model.url);
  assert.match((await box.cli(['explain', id, '--no-model'])).stdout, /Evidence/);
  assert.match((await box.cli(['explain', inEnv.id])).stdout, /^ +\.env:1/);
  box.personalConfig('model: { trust: none }');
  assert.match((await box.cli(['explain', id])).stderr, /the trust of scripted.* is none/);
  assert.deepEqual(model.requests, []);
});

test('what became of a finding is told, even after its details are gone', async (t) => {
  const { box, id } = await withAgentFinding(t);
  await reviewed(box.stage({ 'a.js': 'start();\n' }), { agent: [] });
  rmSync(box.path('.git/ocr-hooks/reviews'), { recursive: true });
  box.write({ '.ocr-hooks/dismissed.yaml': `- { id: "${id}", reason: On purpose }` });
  const { stdout } = await box.cli(['explain', id]);
  assert.match(stdout, /This is off by one\.\nThe evidence is no longer kept/);
  assert.match(stdout, /Resolved by an edit, .*\n {2}Dismissed: On purpose/);

  const unknown = await box.cli(['explain', '0a1b2c3d']);
  assert.equal(unknown.code, 2);
  assert.match(unknown.stderr, /No review in this clone has reported 0a1b2c3d/);
});
