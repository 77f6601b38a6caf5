import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FORMATS } from '../../lib/report/formats.ts';
import { FAKE_TOKEN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { INCOMPLETE, render, review, reviewFullOf } from './reviews.ts';

const STEERING = '\x1b]0;title\x07\x1b[2J\x9b1m\r\u202e\u2066';

for (const format of Object.keys(FORMATS)) {
  test(`${format}: an incomplete review names the file and the reason`, async () => {
    const output = await render(format, review(INCOMPLETE));
    assert.match(output, /src\/a\.js/);
    assert.match(output, /out of time/);
    assert.doesNotMatch(output, /Passed/);
  });

  test(`${format}: a review that failed before any file does not look clean`, async () => {
    assert.match(await render(format, review({ status: 'failed', files: [] })), /Incomplete|"status": "failed"/);
  });

  test(`${format}: no foreign text can steer a terminal`, async () => {
    const text = `a${STEERING}b`;
    const result = reviewFullOf(
      text,
      { url: text, frame: { firstLine: 2, lines: [text] } },
      {
        dropped: [{ path: text, message: text, reason: text }],
        model: { name: text, digest: text, trust: 'block' },
      },
    );
    assert.doesNotMatch(await render(format, result, { verbose: true }), /(?!\n)[\p{Cc}\u202e\u2066]/u);
  });

  test(`${format}: a staged secret is named, masked and blocks`, async (t) => {
    const sandbox = new Sandbox(t).stage({ 'src/key.js': SECRET_LINE });
    const { code, stdout, output } = await sandbox.cli(['review', '--staged', '--format', format]);
    assert.equal(code, 1);
    assert.match(stdout, /src\/key\.js/);
    assert.match(output, /Blocked: |"verdict": "block"/);
    assert.ok(!output.includes(FAKE_TOKEN));
  });
}
