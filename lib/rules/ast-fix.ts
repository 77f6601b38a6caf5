import type { SgNode } from '../code/tree.ts';

/** The whole lines of `node`, with the node replaced by `fix` and its $VARIABLES filled in. */
export function applyFix(fix: string, node: SgNode, fileLines: string[]): string {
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

  const replacement = template.replace(/\$(\$\$)?([A-Z][A-Z0-9_]*)/g, (written, isList, name) => {
    if (!isList) return node.getMatch(name)?.text() ?? node.getTransformed(name) ?? written;
    const items = node.getMultipleMatches(name);
    const [first, last] = [items[0], items.at(-1)];
    return first && last ? between(first, last) : '';
  });
  const lines = head + replacement + tail;
  return lines.trim() ? lines : '';
}
