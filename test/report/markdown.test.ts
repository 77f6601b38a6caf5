import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reviewAsMarkdown } from '../../lib/report/markdown.ts';
import { codeBlock, codeSpan, markdownText } from '../../lib/report/markdown-text.ts';
import { comment, INCOMPLETE, render, review } from './reviews.ts';

test('open findings are unticked, and resolved and dismissed ones ticked', async () => {
  const result = review({
    comments: [comment({ suggestion: 'JSON.parse(text);' })],
    resolved: [comment({ path: 'b.js', message: 'Mended.' })],
    dismissed: [{ ...comment({ path: 'c.js', message: 'Waived.' }), reason: 'A fixture' }],
  });
  assert.deepEqual((await render('markdown', result)).trim().split('\n\n'), [
    '## ocr-hooks: Blocked: 1 finding (1 critical)',
    'Reviewed `staged changes` with rules alone.',
    '### Findings',
    '- [ ] `src/a.js:2` **critical** (blocks): Do not call `eval`. (`team/no-eval`, id `3f9a1c2e`)',
    '  ```javascript\n  eval(text);\n  ```',
    '  Suggestion:',
    '  ```javascript\n  JSON.parse(text);\n  ```',
    '### Resolved',
    '- [x] `b.js` Mended. (`team/no-eval`)',
    '### Dismissed',
    '- [x] `c.js:2` Waived. (`team/no-eval`). Reason: A fixture',
  ]);
});

test('foreign prose makes no markup, link, mention or reference', () => {
  const cases = {
    '<img src=x>': '\\<img src=x\\>',
    '![a](b) **c** _d_': '\\!\\[a\\](b) \\*\\*c\\*\\* \\_d\\_',
    'ask @octo/team about #12': 'ask @&#8203;octo/team about \\#&#8203;12',
    '&#64;octo': '\\&\\#&#8203;64;octo',
    'https://example.com or www.example.com': 'https\\://example.com or www\\.example.com',
    'one\n\n# two': 'one \\# two',
    '- item': '\\- item',
    '1. item': '1\\. item',
    'a ` b ``c``': 'a \\` b \\`\\`c\\`\\`',
    'keep `<b> @a` as code': 'keep `<b> @a` as code',
    '\\`<b>`': '\\\\`<b>`',
  };
  for (const [text, expected] of Object.entries(cases)) assert.equal(markdownText(text), expected);
});

test('code cannot close its own span or fence', () => {
  assert.equal(codeSpan('`a``\n.js'), '``` `a``\\x0a.js ```');
  assert.equal(codeBlock('```\n<b>\n````'), '`````\n```\n<b>\n````\n`````');
});

test("a rule's link is shown only if it leads to the web", async () => {
  const withUrl = (url) => render('markdown', review({ comments: [comment({ url })] }));
  assert.match(await withUrl('https://example.com/a>b c'), /\[about\]\(<https:\/\/example\.com\/a%3Eb%20c>\)/);
  assert.doesNotMatch(await withUrl('javascript:alert(1)'), /about|alert/);
});

test('a cut keeps the gaps and what blocks, and says how much is missing', () => {
  const advice = Array.from({ length: 100 }, () => comment({ severity: 'low', blocking: false }));
  const result = review({ ...INCOMPLETE, comments: [...advice, comment({ path: 'z.js' })] });
  const text = reviewAsMarkdown(result, { maxCharacters: 1000 });
  assert.ok(text.length <= 1000);
  assert.match(text, /out of time.*z\.js:2.*\d+ more items did not fit/s);
  assert.equal(text.match(/```/g).length % 2, 0);
});
