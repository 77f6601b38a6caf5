import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { addDismissal } from '../../lib/memory/add-dismissal.ts';
import { loadDismissals } from '../../lib/memory/dismissals.ts';
import { parseDismissals } from '../../lib/memory/dismissals-file.ts';
import { decode } from '../../lib/text/decode.ts';
import { FAKE_TOKEN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { reviewed } from './support.ts';

const FILE = '.ocr-hooks/dismissed.yaml';
const BY_HAND = '# Ours.\ndismissed:\n  # Asked Ana.\n  - id: 00123456\n    reason: Café # stays\n';
const NEW = { id: '1234e567', reason: 'null: # "fine"' };
const idsIn = async (box) => (await loadDismissals(box.root)).map(({ id }) => id);

test('a dismissed finding stays away when lines move, and returns when its code changes', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': SECRET_LINE });
  const [{ id }] = (await box.review()).comments;
  assert.equal((await box.cli(['dismiss', id.toUpperCase(), '--reason', `Revoked: ${FAKE_TOKEN}`])).code, 0);
  assert.ok(!box.read(FILE).includes(FAKE_TOKEN));

  const moved = await box.stage({ 'a.js': `// above\n  ${SECRET_LINE}` }).review();
  assert.deepEqual([moved.code, moved.verdict, moved.comments], [0, 'pass', []]);
  assert.equal(moved.dismissed[0].reason, 'Revoked: ********');
  assert.equal((await box.stage({ 'a.js': SECRET_LINE.replace('token', 'other') }).review()).code, 1);
});

test('a dismissal needs a reason and a known id', async (t) => {
  const box = new Sandbox(t);
  const cases = [
    [['0a1b2c3d'], /--reason/],
    [['0a1b2c3d', '--reason', '…'], /--reason is empty/],
    [['a.js', '--reason', 'Fine'], /not a finding's id/],
    [['0a1b2c3d', '--reason', 'Fine'], /No review in this clone has reported 0a1b2c3d/],
  ];
  for (const [args, message] of cases) {
    const { code, stderr } = await box.cli(['dismiss', ...args]);
    assert.equal(code, 2);
    assert.match(stderr, message);
  }
  assert.ok(!existsSync(box.path(FILE)));
});

const SAVED = {
  plain: Buffer.from(BY_HAND),
  'with a BOM and CRLF': Buffer.from(`\ufeff${BY_HAND.replaceAll('\n', '\r\n')}`),
  'as UTF-16': Buffer.from(`\ufeff${BY_HAND}`, 'utf16le'),
  'as Latin-1': Buffer.from(BY_HAND, 'latin1'),
  'with no final newline': Buffer.from(BY_HAND.trimEnd()),
};
for (const [how, bytes] of Object.entries(SAVED)) {
  test(`a hand-written file saved ${how} only grows`, async (t) => {
    const box = new Sandbox(t).write({ '.ocr-hooks/Dismissed.YML': bytes });
    await addDismissal(box.root, NEW);
    const saved = readFileSync(box.path('.ocr-hooks/Dismissed.YML'));
    assert.deepEqual(saved.subarray(0, bytes.length), bytes, decode(saved));
    assert.deepEqual(await idsIn(box), ['00123456', '1234e567']);
    assert.equal((await loadDismissals(box.root))[1].reason, NEW.reason);
  });
}

test('an empty list, in any spelling, takes an entry and keeps its comment', async (t) => {
  const box = new Sandbox(t);
  for (const rest of ['', '---\n', 'dismissed:\n', 'dismissed: []\n', 'dismissed: null\n', '[]\n', 'version: 1\n']) {
    await addDismissal(box.write({ [FILE]: `# Ours.\n${rest}` }).root, NEW);
    assert.deepEqual(await idsIn(box), [NEW.id]);
    assert.match(box.read(FILE), /^# Ours\./);
  }
});

test('dismissing again changes the reason, and adds no entry', async (t) => {
  const box = new Sandbox(t).write({ [FILE]: BY_HAND });
  await addDismissal(box.root, { id: '00123456', reason: 'Better: a #2' });
  assert.deepEqual(await loadDismissals(box.root), [{ id: '00123456', reason: 'Better: a #2' }]);
});

test('a faulty file is named with its line and cause', () => {
  const faults = [
    ['dismissed:\n  - id: 0a1b2c3d\n', /^d\.yaml:2: .*reason: is required/],
    ['- id: 0a1b2c3d\n  reason: a\n  reson: b\n', /^d\.yaml:3: unknown key "reson"\. Did you mean "reason"/],
    ['- reason: a\n  id: 12\n', /^d\.yaml:2: .*8-digit id/],
    ['version: 2\n', /^d\.yaml:1: .*upgrade/],
    ['dismissed:\n\t- id: a\n', /^d\.yaml:2: .*spaces/],
  ];
  for (const [text, message] of faults) assert.throws(() => parseDismissals(text, 'd.yaml'), { message });
});

test('a faulty file dismisses nothing, says so, and is never overwritten', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': 'alert(1);\n' }).write({ [FILE]: '- id: [\n' });
  const review = await reviewed(box);
  assert.equal(review.verdict, 'block');
  assert.match(review.notes[0], /No dismissal was applied: .*dismissed\.yaml:\d/);
  await assert.rejects(addDismissal(box.root, NEW), /Nothing was dismissed/);
  assert.equal(box.read(FILE), '- id: [\n');
  assert.ok(!existsSync(box.path(`${FILE}.lock`)));
});
