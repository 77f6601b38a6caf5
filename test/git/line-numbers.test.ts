import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { addedText, removedText } from '../../lib/change/lines.ts';
import { Sandbox } from '../support/sandbox.ts';
import { staged } from './support.ts';

const line = fc.constantFrom(
  'a',
  'b',
  'é',
  '',
  '+++ b/x',
  '@@ -1 +1 @@',
  '\\ No newline at end of file',
  'x\fy',
  'x\u2028y',
);
const version = fc.record({
  lines: fc.array(line, { maxLength: 25 }),
  ending: fc.constantFrom('\n', '\r\n'),
  encoding: fc.constantFrom('utf8', 'utf16le'),
  isLastLineOpen: fc.boolean(),
});

function saved({ lines, ending, encoding, isLastLineOpen }) {
  const text = lines.map((each) => each + ending).join('');
  const content = isLastLineOpen && lines.at(-1) ? text.slice(0, -ending.length) : text;
  return Buffer.from(encoding === 'utf8' ? content : `\ufeff${content}`, encoding);
}

test('for random edits, however they are saved, the hunks turn the old blob into the new, at its line numbers', async (t) => {
  const edits = fc.sample(fc.tuple(version, version), { seed: 1, numRuns: 300 });
  const side = (which) => Object.fromEntries(edits.map((edit, index) => [`${index}.txt`, saved(edit[which])]));
  const box = new Sandbox(t);
  box.commit(side(0));
  const files = await staged(t, box.stage(side(1)));
  assert.equal(files.length, edits.filter(([old, now]) => !saved(old).equals(saved(now))).length);
  for (const file of files) {
    const [old, now] = edits[Number.parseInt(file.path, 10)];
    const patched = [...old.lines];
    for (const hunk of file.hunks) {
      assert.deepEqual(
        patched.splice(hunk.newStart - 1, hunk.oldCount, ...addedText(file, hunk)),
        removedText(file, hunk),
      );
    }
    assert.deepEqual([patched, file.after], [now.lines, now.lines], file.path);
  }
});
