import { hunkRange } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { functionsIn } from '../code/functions.ts';
import type { SgNode } from '../code/tree.ts';

/** The outermost functions that hold the changed lines, or the whole file if a line lies outside them all. */
export function changedScopes(root: SgNode, file: FileChange): SgNode[] {
  const functions = functionsIn(root, file.language);
  const scopes = file.hunks.map((hunk) => {
    const { startLine, endLine } = hunkRange(file, hunk);
    return functions.find((span) => span.startLine < startLine && endLine < span.endLine)?.node ?? root;
  });
  return scopes.includes(root) ? [root] : [...new Set(scopes)];
}
