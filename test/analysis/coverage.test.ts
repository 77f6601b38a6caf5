import assert from 'node:assert/strict';
import { utimesSync } from 'node:fs';
import { test } from 'node:test';
import { Sandbox } from '../support/sandbox.ts';
import { findingsOf } from './support.ts';

const SOURCE = 'a();\nb();\nc();\nd();\ne();\n';
const section = (name: string) => `TN:\nSF:${name}\nDA:1,1\nDA:2,0\nDA:3,0\nDA:5,0,checksum\nend_of_record\n`;

const REPORTS = {
  'from the root': section('web/src/a.js'),
  "from the report's package": section('src/a.js'),
  'on another machine': section('/builds/shop/web/src/a.js'),
  'on Windows': section('C:\\shop\\web\\src\\a.js').replaceAll('\n', '\r\n'),
};
for (const [title, report] of Object.entries(REPORTS)) {
  test(`uncovered lines are listed from a report with paths ${title}`, async () => {
    const files = { 'web/coverage/lcov.info': report, 'a.js': '', 'src/a.js': '' };
    const findings = await findingsOf(
      'coverage/',
      files,
      { 'web/src/a.js': SOURCE },
      { coverage: 'web/coverage/lcov.info' },
    );
    assert.deepEqual(
      findings.map(({ message }) => message),
      ['No test runs some of the lines that this change adds. Lines 2-3, 5.'],
    );
  });
}

test('a line that any test ran is covered', async () => {
  const report = `${section('a.js')}SF:a.js\nDA:2,4\nDA:3,1\nend_of_record\n`;
  const [finding] = await findingsOf(
    'coverage/',
    { 'lcov.info': report },
    { 'a.js': SOURCE },
    { coverage: 'lcov.info' },
  );
  assert.match(finding?.message ?? '', /Line 5\.$/);
});

test('a report that is missing, of another format or old is named once, and blocks nothing', async (t) => {
  const box = new Sandbox(t).config('coverage: coverage/lcov.info').stage({ 'a.js': SOURCE, 'b.js': 'b();\n' });
  const said = async () => {
    const review = await box.review();
    assert.deepEqual([review.code, review.status, review.comments.length], [0, 'complete', 1]);
    return review.comments[0].content;
  };
  assert.match(await said(), /coverage\/lcov\.info does not exist\. Run the tests/);
  box.write({ 'coverage/lcov.info': '<coverage/>' });
  assert.match(await said(), /is no lcov report/);
  box.write({ 'coverage/lcov.info': `\ufeff${section(box.path('a.js'))}` });
  assert.match(await said(), /Lines 2-3, 5\.$/);
  utimesSync(box.path('coverage/lcov.info'), 1, 1);
  assert.match(await said(), /is older than this file/);
});
