import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { DEFAULT_REVIEW } from '../../lib/config/defaults.ts';
import { headline } from '../../lib/report/summary.ts';
import { comment, INCOMPLETE, render, review } from './reviews.ts';

test('a block shows the place, a code frame, the suggestion and what was stopped', async () => {
  const result = review({ hook: 'pre-commit', comments: [comment({ suggestion: 'JSON.parse(text);' })] });
  assert.deepEqual((await render('text', result)).split('\n').slice(0, 10), [
    'src/a.js',
    '  src/a.js:2 critical (blocks) team/no-eval 3f9a1c2e',
    '  Do not call `eval`.',
    '    1 | // before',
    '  > 2 | eval(text);',
    '  Suggestion:',
    '  +   | JSON.parse(text);',
    '',
    'ocr-hooks: Blocked: 1 finding (1 critical) [0.1 s]',
    '  The commit was stopped by src/a.js:2.',
  ]);
});

test('a narrow terminal gets every word and every character of code, within its width', async () => {
  const message = 'Give every call a timeout, since one silent server would otherwise hold every worker for ever.';
  const code = `get(${'argument_一二三, '.repeat(6)}last);`;
  const result = review({ comments: [comment({ message, frame: { firstLine: 2, lines: [code] } })] });
  for (const color of [false, true]) {
    const text = stripVTControlCharacters(await render('text', result, { columns: 44, color }));
    const [finding] = text.split('  Stopped');
    for (const line of finding.split('\n')) assert.ok(line.replace(/[一二三]/g, '..').length <= 44, line);
    assert.ok(finding.replace(/\s+/g, ' ').includes(message));
    assert.ok(finding.replace(/[\s|]/g, '').includes(code.replaceAll(' ', '')));
    assert.match(text, /If it is wrong:\n {4}.*dismiss 3f9a1c2e --reason "…"\n/);
  }
});

test('the frame drops the indentation that its lines share, tabs or spaces', async () => {
  const frame = { firstLine: 1, lines: ['\t\tif (a) {', '\t\t\teval(text);', '', '        }'] };
  const text = await render('text', review({ comments: [comment({ frame, suggestion: '\t\t\tparse(text);' })] }));
  assert.match(text, /1 \| if .*\n.*2 \| {5}eval.*\n.*3 \|\n.*4 \| }\n.*\n.*\| {5}parse/);
});

test('a long line is cut around the finding, and a long frame says what it leaves out', async () => {
  const lines = [`${'a;'.repeat(300)}eval(text);${'b;'.repeat(150)}`, ...Array(11).fill('more();')];
  const found = comment({ column: 601, endLine: 13, frame: { firstLine: 2, lines } });
  assert.match(await render('text', review({ comments: [found] })), /2 \| …(a;){20}eval.*b;b?…\n.*… 4 more lines\n/s);
});

test('the file that blocks comes last, beside the verdict', async () => {
  const result = review({ comments: [comment({ path: 'a.js' }), comment({ path: 'b.js', blocking: false })] });
  assert.match(await render('text', result), /^b\.js\n.*\na\.js\n.*Stopped by a\.js:2\./s);
});

test('a suggestion to remove the lines says so', async () => {
  assert.match(await render('text', review({ comments: [comment({ suggestion: '' })] })), /remove these lines/);
});

test('colour adds nothing but colour', async () => {
  const result = review({ comments: [comment()] });
  const coloured = await render('text', result, { color: true });
  assert.notEqual(coloured, stripVTControlCharacters(coloured));
  assert.equal(stripVTControlCharacters(coloured), await render('text', result));
});

test('a long list is cut, but never at the cost of what blocks', async () => {
  const advice = Array.from({ length: 60 }, () => comment({ severity: 'low', blocking: false }));
  const result = review({ comments: [...advice, comment({ path: 'z.js' })] });
  assert.match(await render('text', result), /z\.js:2 critical.*11 more findings; .*--verbose/s);
  assert.doesNotMatch(await render('text', result, { verbose: true }), /more findings/);
});

test('a stop for incompleteness says why', async () => {
  const result = review({ ...INCOMPLETE, settings: { ...DEFAULT_REVIEW, on_incomplete: 'block' } });
  assert.match(await render('text', result), /Stopped, because on_incomplete is block/);
});

test('the headline tells each outcome from the others', () => {
  const model = { name: 'm', digest: 'd', trust: 'block' } as const;
  assert.equal(headline(review()), 'Passed: no findings in 1 file, by rules alone');
  assert.equal(headline(review({ model })), 'Passed: no findings in 1 file');
  assert.equal(headline(review({ status: 'skipped', files: [] })), 'Nothing to review');
  assert.equal(headline(review(INCOMPLETE)), 'Incomplete: 1 of 1 file not fully reviewed; no findings so far');
  assert.equal(
    headline(review({ ...INCOMPLETE, comments: [comment()] })),
    'Blocked: 1 finding (1 critical); 1 of 1 file not fully reviewed',
  );
});
