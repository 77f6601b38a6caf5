import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryHintsFor } from '../../lib/memory/hints.ts';
import { FAKE_TOKEN, Sandbox } from '../support/sandbox.ts';
import { contextOf, reviewed } from './support.ts';

const hintsFor = async (box, path) => memoryHintsFor(path, await contextOf(box));

test('a rule recurs after three different findings in one folder, and only there', async (t) => {
  const box = new Sandbox(t);
  await reviewed(box.stage({ 'ui/a.js': 'alert(1);\n' }));
  await reviewed(box);
  assert.deepEqual((await reviewed(box.stage({ 'ui/b.js': 'alert(1);\n' }))).notes, []);
  assert.deepEqual(await hintsFor(box, 'ui/new.js'), []);

  const third = await reviewed(box.stage({ 'ui/c.js': 'alert(1);\n' }));
  assert.deepEqual(third.notes, ['Recurring: no-alert has come up 3 times in ui/ within 30 days.']);
  assert.deepEqual(await hintsFor(box, 'ui/new.js'), ['Found repeatedly in this folder: "Do not call alert."']);
  assert.deepEqual(await hintsFor(box, 'api/new.js'), []);
});

test('one bad commit is not a habit, however often it is tried', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': 'alert(1);\nalert(2);\nalert(3);\n' });
  await reviewed(box);
  assert.deepEqual((await reviewed(box)).notes, []);
});

test('a dismissal informs its folder in one quoted, masked line', async (t) => {
  const entry = `- { id: 0a1b2c3d, path: ui/a.js, rule: no-alert, reason: "Kiosk.\\n\\"Old\\" ${FAKE_TOKEN}" }\n`;
  const box = new Sandbox(t).write({ '.ocr-hooks/dismissed.yaml': entry });
  assert.deepEqual(await hintsFor(box, 'ui/b.js'), [
    'Dismissed in this folder: "no-alert", because "Kiosk. \\"Old\\" ********"',
  ]);
  assert.deepEqual(await hintsFor(box, 'b.js'), []);
});

test('there are no hints without a repository, or from a faulty file', async (t) => {
  const box = new Sandbox(t).write({ '.ocr-hooks/dismissed.yaml': '- [' });
  assert.deepEqual(await hintsFor(box, 'a.js'), []);
  assert.deepEqual(await memoryHintsFor('a.js', { ...(await contextOf(box)), repo: undefined }), []);
});

test("a model's findings are given as an example, not as one repeated fault", async (t) => {
  const box = new Sandbox(t);
  for (const path of ['a.js', 'b.js', 'c.js']) {
    await reviewed(box.stage({ [path]: 'run();\n' }), { agent: [{ path, line: 1, message: `Wrong in ${path}.` }] });
  }
  assert.deepEqual(await hintsFor(box, 'd.js'), ['This folder has had several bugs, such as "Wrong in c.js."']);
});
