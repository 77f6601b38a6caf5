import type { FileChange, Hunk } from '../change/types.ts';
import { rangeOf, treeOf } from '../code/tree.ts';

const IMPORT_LINE = /^(\s*$|import\s|from\s+\S+\s+import\s|use\s+\w+::|const\s.*=\s*require\([^()]*\);?$)/;
const IMPORT_KIND = /^(import_(from_)?statement|(import|use)_declaration)$/;

export function onlyImports(file: FileChange, hunk: Hunk): boolean {
  return (
    areImports(file, 'before', hunk.oldStart, hunk.oldCount) && areImports(file, 'after', hunk.newStart, hunk.newCount)
  );
}

/** Only the tree shows that a line belongs to an import of several lines. */
function areImports(file: FileChange, side: 'before' | 'after', start: number, count: number): boolean {
  const isInImport = (line: number): boolean =>
    (treeOf(file, side)?.children() ?? [])
      .filter((node) => IMPORT_KIND.test(`${node.kind()}`))
      .map(rangeOf)
      .some(({ startLine, endLine }) => startLine <= line && line <= endLine);
  const lines = file[side].slice(start - 1, start - 1 + count);
  return lines.every((text, index) => IMPORT_LINE.test(text) || isInImport(start + index));
}
