import type { SgNode } from '../code/tree.ts';

/** The whole lines of `node`, with the node replaced by `fix` and its $VARIABLES filled in. */
export function applyFix(fix: string, node: SgNode): string {
  const root = node.ancestors().at(-1) ?? node;
  // The root starts at the first token, so what it leaves out of its first line is indentation.
  const source = ' '.repeat(root.range().start.column) + root.text();
  const offset = root.range().start.index - root.range().start.column;
  const between = (first: SgNode, last: SgNode): string =>
    source.slice(first.range().start.index - offset, last.range().end.index - offset);

  const start = node.range().start.index - offset;
  const end = start + node.text().replace(/\n$/, '').length;
  const head = source.slice(0, start).split('\n').at(-1) ?? '';
  const tail = source.slice(end).split('\n', 1)[0] ?? '';
  const template = fix.replace(/\n$/, '').replaceAll('\n', `\n${/^\s*/.exec(head)?.[0]}`);

  const replacement = template.replace(/\$(\$\$)?([A-Z][A-Z0-9_]*)/g, (written, isList, name) => {
    if (!isList) return node.getMatch(name)?.text() ?? node.getTransformed(name) ?? written;
    const items = node.getMultipleMatches(name);
    const [first, last] = [items[0], items.at(-1)];
    return first && last ? between(first, last) : '';
  });
  const lines = head + replacement + tail;
  return lines.trim() ? lines : '';
}
