import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { DEFAULT_REVIEW } from '../../lib/config/defaults.ts';
import { headline } from '../../lib/report/summary.ts';
import { comment, INCOMPLETE, render, review } from './reviews.ts';

test('a block shows the place, a code frame, the suggestion and the ways past', async () => {
  const result = review({ hook: 'pre-commit', comments: [comment({ suggestion: 'JSON.parse(text);' })] });
  assert.deepEqual((await render('text', result)).split('\n'), [
    'src/a.js',
    '  src/a.js:2 critical team/no-eval · blocks · 3f9a1c2e',
    '  Do not call `eval`.',
    '    1 | // before',
    '  > 2 | eval(text);',
    '  Suggestion:',
    '    + JSON.parse(text);',
    '',
    'ocr-hooks: Blocked: 1 finding (1 critical) (0.1 s)',
    '  Apply the fix:   ocr-hooks fix 3f9a1c2e',
    '  If it is wrong:  ocr-hooks dismiss 3f9a1c2e --reason "…"',
    '  Skip this once:  OCR_HOOKS_SKIP=1 git commit …',
    '',
  ]);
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
  assert.match(await render('text', result), /z\.js:2 critical.*11 more findings; --verbose/s);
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
