import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Speed } from '../../lib/model/speed.ts';

const state = mkdtempSync(join(tmpdir(), 'ocr-hooks-speed-'));
process.env.XDG_STATE_HOME = state;
after(() => rmSync(state, { recursive: true }));

const OPENING = `${'a'.repeat(99)}\n`.repeat(4);
const readIn = (readMs) => ({ readMs, outputTokens: 1 });

/** The next review's view, after one that read 410 characters at 10 ms each. */
function afterOneReview({ name }, isLoaded) {
  const first = new Speed({ digest: name, isLoaded: false }, 'server');
  first.record(`${OPENING}0123456789`, readIn(4100), 4100);
  first.save();
  return new Speed({ digest: name, isLoaded }, 'server');
}

test('a prompt that the server still holds from the last review is not taken for fast reading', (t) => {
  const speed = afterOneReview(t, true);
  speed.record(`${OPENING}9876543210`, readIn(100), 100);
  assert.equal(speed.of('msPerCharacterRead'), 10);
});

test('a loaded model is expected to read only the lines that differ from the last review', (t) => {
  assert.equal(afterOneReview(t, true).estimateMs(`${OPENING}9876543210`, 0), 100);
});

test('a model that has been unloaded is expected to read the whole prompt', (t) => {
  assert.equal(afterOneReview(t, false).estimateMs(`${OPENING}9876543210`, 0), 4100);
});
