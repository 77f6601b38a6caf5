import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { marked } from 'marked';
import { reviewAsMarkdown } from '../../lib/report/markdown.ts';
import { reviewFullOf } from './reviews.ts';

const PIECES = [
  ...'`*_~[]()<>!#|\\&-+=:$ \t\n\ra1.',
  ...['```', '~~~', '\n\n', '    ', '---', '[ ] ', '<!--', '-->', '<b>', '&lt;', '[a](b)', '[a]: b'],
  ...['https://example.com', 'www.example.com', 'a@example.com', '@octo', '#12'],
];
const foreign = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(''));

function pageWith(text) {
  return marked.parse(reviewAsMarkdown(reviewFullOf(text)), { gfm: true });
}

/** Code spans are the one markup that a message may bring. */
const tagsOf = (html) => html.match(/<(?!\/?code)[^>]*>/g);

test('to a Markdown parser, the page has the same elements whatever the foreign text', () => {
  const plain = tagsOf(pageWith('word'));
  const holds = (text) => {
    const html = pageWith(text);
    assert.deepEqual(tagsOf(html), plain);
    assert.doesNotMatch(html.replace(/<code.*?<\/code>/gs, ''), /@octo|#12/);
  };
  fc.assert(
    fc.property(
      foreign.filter((text) => text.trim() !== ''),
      holds,
    ),
    { seed: 1, numRuns: 3000 },
  );
});
