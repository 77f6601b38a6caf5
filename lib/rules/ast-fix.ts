import type { SgNode } from '../code/tree.ts';

/** With the comma before it, which an empty list takes along, and the character after it on its line. */
const VARIABLE = /(, *)?\$(\$\$)?([A-Z][A-Z0-9_]*)(?=(.?))/g;

/**
 * The whole lines of `node`, with the node replaced by `fix` and its $VARIABLES filled in.
 * Undefined if a list ends in a comment that would swallow the rest of the fix's line.
 */
export function applyFix(fix: string, node: SgNode, fileLines: string[]): string | undefined {
  const root = node.ancestors().at(-1) ?? node;
  // The root starts at the first token, so it leaves out the indentation of its first line.
  const { line, column, index } = root.range().start;
  const source = (fileLines[line] ?? '').slice(0, column) + root.text();
  const offset = index - column;
  const between = (first: SgNode, last: SgNode): string =>
    source.slice(first.range().start.index - offset, last.range().end.index - offset);

  const start = node.range().start.index - offset;
  const end = start + node.text().replace(/\n$/, '').length;
  const head = source.slice(0, start).split('\n').at(-1) ?? '';
  const tail = source.slice(end).split('\n', 1)[0] ?? '';
  const template = fix.replace(/\n$/, '').replaceAll('\n', `\n${/^\s*/.exec(head)?.[0]}`);

  let swallowsCode = false;
  const replacement = template.replace(VARIABLE, (written, commaBefore = '', isList, name, next) => {
    if (!isList) {
      const value = node.getMatch(name)?.text() ?? node.getTransformed(name);
      return typeof value === 'string' ? commaBefore + value : written;
    }
    const items = node.getMultipleMatches(name);
    const first = items[0];
    const last = items.findLast((item) => next !== ',' || !item.is(','));
    if (!first || !last) return '';
    swallowsCode ||= next !== '' && /^(\/\/|#)/.test(last.text());
    return commaBefore + between(first, last);
  });
  if (swallowsCode) return undefined;
  const lines = head + replacement + tail;
  return lines.trim() ? lines : '';
}
