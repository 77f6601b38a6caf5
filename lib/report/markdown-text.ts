import { oneLine, printable, printableLines } from '../text/words.ts';

const QUOTED_CODE = /(?<!`)`([^`]+)`(?!`)/;
/** Markup, HTML, entities, maths, tables, and the `:` and `.` that turn an address into a link. */
const SPECIAL = /[\\`*_[\]<>&~|$#!]|:(?=\S)|(?<=www)\.|^[-+/]|(?<=^\d+)[.)]/gi;
/** GitHub finds mentions and issue numbers after it has undone escapes, so an unseen character must break them. */
const REFERENCE = /[@#](?=\S)/g;

/** Foreign text as one line of Markdown that shows as written. Only its `code spans` stay markup. */
export function markdownText(text: string): string {
  const escaped = (prose: string): string => prose.replace(SPECIAL, '\\$&').replace(REFERENCE, '$&&#8203;');
  return printable(oneLine(text))
    .split(QUOTED_CODE)
    .map((part, index) => (index % 2 === 1 ? codeSpan(part) : escaped(part)))
    .join('');
}

export function codeSpan(text: string): string {
  const fence = fenceAround(text, 1);
  const padding = /^`|`$/.test(text) ? ' ' : '';
  return `${fence}${padding}${printable(text)}${padding}${fence}`;
}

export function codeBlock(text: string, info = ''): string {
  const fence = fenceAround(text, 3);
  // An empty suggestion means "delete these lines"; one blank line would mean something else.
  return [fence + info, ...(text ? [printableLines(text)] : []), fence].join('\n');
}

/** Longer than any run of backticks inside, so that the text cannot close it. */
function fenceAround(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}
