import { addedLineNumbers } from '../../change/lines.ts';
import type { FileChange, LineRange } from '../../change/types.ts';
import { treeOf } from '../../code/tree.ts';
import { holdsAny } from './lines.ts';
import { Syntax } from './node.ts';

/** One side of a changed file. */
export interface Version {
  root: Syntax;
  lines: string[];
  /** The nodes that hold a line which this side alone has, outermost first. */
  changed: Syntax[];
  isChanged(range: LineRange): boolean;
}

/** A larger change is an import or a rewrite, in which old and new no longer correspond. */
const MOST_CHANGED_LINES = 1500;

/** Every check asks for the same file in turn, so only the latest is kept. */
let latest: { file: FileChange; before?: Version | null; after?: Version | null } | undefined;

/** Undefined where there is no tree to trust: no grammar, or a syntax error in the changed lines. */
export function versionOf(file: FileChange, side: 'before' | 'after'): Version | undefined {
  if (latest?.file !== file) latest = { file };
  if (latest[side] === undefined) latest[side] = readVersion(file, side);
  return latest[side] ?? undefined;
}

function readVersion(file: FileChange, side: 'before' | 'after'): Version | null {
  const numbers = addedLineNumbers(
    side === 'after'
      ? file.hunks
      : file.hunks.map((hunk) => ({ ...hunk, newStart: hunk.oldStart, newCount: hunk.oldCount })),
  );
  const tree = numbers.length <= MOST_CHANGED_LINES && file[side].length > 0 && treeOf(file, side);
  if (!tree) return null;
  const root = new Syntax(tree, file.language);
  const isChanged = holdsAny(numbers);
  const changed = root.walk(isChanged);
  return changed.some((node) => node.kind === 'ERROR') ? null : { root, lines: file[side], changed, isChanged };
}
