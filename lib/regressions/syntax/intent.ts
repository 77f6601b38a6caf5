import { touchesChange } from '../../change/lines.ts';
import type { FileChange } from '../../change/types.ts';
import { functionsIn } from '../../code/functions.ts';
import { treeOf } from '../../code/tree.ts';
import type { Comparison } from './comparison.ts';
import type { Syntax } from './node.ts';
import { scopeOf } from './shapes.ts';

const MANIFEST = /(^|\/)(package\.json|go\.mod|Cargo\.toml|pom\.xml|pyproject\.toml|requirements[^/]*\.txt)$/;
const CONSTRUCTOR = /^(constructor|__init__|__new__)$/;
const SMALL_EDIT_LINES = 4;

/** A function that was rewritten or emptied drops things on purpose. */
export function isSmallEdit({ file }: Comparison, old: Syntax): boolean {
  const { startLine, endLine } = scopeOf(old);
  const hunks = file.hunks.filter(({ oldStart }) => startLine <= oldStart && oldStart <= endLine);
  return hunks.reduce((sum, hunk) => sum + Math.max(hunk.oldCount, hunk.newCount), 0) <= SMALL_EDIT_LINES;
}

/** Whether the change also edits the function that `use` names, or the dependencies: the old call then proves nothing. */
export function isCalleeChanged(comparison: Comparison, name: string, use: Syntax): boolean {
  const edits = (file: FileChange): boolean => {
    const tree = file.after.some((line) => line.includes(name)) && treeOf(file);
    return (tree ? functionsIn(tree, file.language) : []).some((span) => {
      const own = span.name?.split('.').at(-1) ?? '';
      const isCaller = file === comparison.file && span.startLine <= use.startLine && use.endLine <= span.endLine;
      const isNamed = own === name || (CONSTRUCTOR.test(own) && /^[A-Z]|^super$/.test(name));
      // A caller may share the callee's name, so only its heading counts. The line above may hold a decorator.
      const endLine = isCaller ? span.startLine : span.endLine;
      return isNamed && touchesChange(file, { startLine: span.startLine - 1, endLine });
    });
  };
  return comparison.change.files.some((file) => MANIFEST.test(file.path) || edits(file));
}
