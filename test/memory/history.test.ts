import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { allRecords, appendRecord, historyFile, recentRecords } from '../../lib/memory/history.ts';
import { FAKE_TOKEN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { record, reviewed } from './support.ts';

const stateOf = (box) => ({ stateDir: box.path('.git/ocr-hooks') });

test('hooks that run at once each leave their record, with the author and no secret', async (t) => {
  const box = new Sandbox(t).hook().stage({ 'a.js': SECRET_LINE });
  await Promise.all([box.run('git', ['commit', '-m', 'A']), box.review(), box.review()]);
  const records = allRecords(stateOf(box));
  assert.deepEqual(
    records.map(({ verdict, author }) => `${verdict} ${author}`),
    Array(3).fill('block Test'),
  );
  const stored = readdirSync(box.path('.git/ocr-hooks/reviews')).map((name) => `reviews/${name}`);
  assert.equal(stored.length, 3);
  for (const file of ['history.jsonl', ...stored]) assert.ok(!box.read(`.git/ocr-hooks/${file}`).includes(FAKE_TOKEN));
});

test('a cut, damaged or newer line costs no other record', (t) => {
  const state = stateOf(new Sandbox(t));
  appendRecord(state, record({ id: 'first' }));
  const damaged = ['null', '\0\0\0', '{"version":1}', JSON.stringify(record({ findings: [null] }))];
  const newer = JSON.stringify(record({ version: 2 }));
  appendFileSync(historyFile(state), `${damaged.join('\n')}\n${newer}\n{"version":1,"id":"cu`);
  appendRecord(state, record({ id: 'second' }));
  appendFileSync(historyFile(state), `{"version":1,"id":"cu${JSON.stringify(record({ id: 'third' }))}\r\n`);
  assert.deepEqual(
    allRecords(state).map(({ id }) => id),
    ['first', 'second', 'third'],
  );
  assert.ok(readFileSync(historyFile(state), 'utf8').includes(newer));
});

test('a hook reads only the end of a long history', (t) => {
  const state = stateOf(new Sandbox(t));
  appendRecord(state, record({ id: 'oldest' }));
  appendFileSync(historyFile(state), `${JSON.stringify(record())}\n`.repeat(5000));
  appendRecord(state, record({ id: 'newest' }));
  const recent = recentRecords(state);
  assert.ok(recent.length > 500 && recent.length < 2000);
  assert.equal(recent.at(-1).id, 'newest');
  assert.equal(allRecords(state).length, 5002);
});

test('a history that cannot be written is reported, and changes no verdict', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': 'run();\n' });
  mkdirSync(historyFile(stateOf(box)), { recursive: true });
  const review = await reviewed(box);
  assert.equal(review.verdict, 'pass');
  assert.match(review.notes.join(), /missing from the history: EISDIR/);
  assert.equal((await reviewed(box.stage({ 'a.js': 'alert(1);\n' }))).verdict, 'block');
});

test('only the oldest details are dropped', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': 'alert(1);\n' });
  const names = Array.from({ length: 1000 }, (_, index) => `.git/ocr-hooks/reviews/${10_000 + index}.json`);
  await reviewed(box.write(Object.fromEntries(names.map((name) => [name, '']))));
  const kept = readdirSync(box.path('.git/ocr-hooks/reviews')).sort();
  assert.deepEqual([kept.length, kept[0]], [1000, '10001.json']);
});

test('a commit goes on, and says so, when no state can be written at all', async (t) => {
  const box = new Sandbox(t).hook().config('commit_trailer: true').write({ '.git/ocr-hooks': 'not a folder' });
  const { code, stderr } = await box.stage({ 'a.js': 'run();\n' }).run('git', ['commit', '-m', 'A']);
  assert.equal(code, 0, stderr);
  assert.match(stderr, /missing from the history/);
});

test('damaged details cost only the details', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': 'alert(1);\n' });
  const [{ id }] = (await reviewed(box)).comments;
  const file = `.git/ocr-hooks/reviews/${allRecords(stateOf(box))[0].id}.json`;
  const whole = box.read(file);
  for (const damaged of [whole.slice(0, 40), whole.replace('"frame"', '"frXme"')]) {
    box.write({ [file]: damaged });
    assert.match((await box.cli(['explain', id])).stdout, /Do not call alert\.\nThe evidence is no longer kept/);
    assert.match((await box.cli(['report', '--output', '-'])).stdout, /no-alert: Do not call alert\./);
  }
});
