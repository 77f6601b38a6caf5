import { overlaps, removedRange } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { rangeOf, type SgNode } from '../code/tree.ts';

/**
 * Leaves out each match that stood in the old file: the same code moved or laid out anew, or the same node with
 * an edit inside it. With `countsEdits`, such an edit makes it new. Each old match excuses only one.
 */
export function withoutOldMatches(touched: SgNode[], old: SgNode[], file: FileChange, countsEdits: boolean): SgNode[] {
  const unclaimed = new Set(old);
  const byCode = unclaimedBy(touched, unclaimed, codeOf, (node) => wasTouched(file, node) && codeOf(node));
  if (countsEdits) return byCode;
  return (['startLine', 'endLine'] as const).reduce(
    (nodes, edge) =>
      unclaimedBy(
        nodes,
        unclaimed,
        (node) => oldLineOf(file, rangeOf(node)[edge]),
        (node) => rangeOf(node)[edge],
      ),
    byCode,
  );
}

type KeyOf = (node: SgNode) => unknown;

/** Pairs new and old nodes that have the same key. Returns the new ones left over, and keeps the old ones left over. */
function unclaimedBy(nodes: SgNode[], old: Set<SgNode>, newKey: KeyOf, oldKey: KeyOf): SgNode[] {
  const groups = new Map<unknown, SgNode[]>();
  for (const node of old) {
    const key = oldKey(node);
    if (!groups.get(key)?.push(node)) groups.set(key, [node]);
  }
  return nodes.filter((node) => {
    const twin = groups.get(newKey(node))?.pop();
    return !(twin && old.delete(twin));
  });
}

/** Without what a formatter changes: spacing, the kind of quotes, and trailing commas and semicolons. */
function codeOf(node: SgNode): string {
  return node
    .text()
    .replace(/\s+/g, '')
    .replaceAll("'", '"')
    .replace(/[,;](?=[)\]}]|$)/g, '');
}

/** An old match that no hunk reaches is still where it was, so a copy of it is new. */
function wasTouched(file: FileChange, node: SgNode): boolean {
  const range = rangeOf(node);
  return file.hunks.some((hunk) => {
    // A deletion is anchored at a line beside it.
    const slack = hunk.newCount === 0 ? 1 : 0;
    return overlaps(removedRange(hunk), range, slack);
  });
}

/** Undefined for a line that the change added. */
function oldLineOf(file: FileChange, line: number): number | undefined {
  const hunk = file.hunks.findLast(({ newStart }) => newStart <= line);
  if (!hunk) return line;
  const past = line - hunk.newStart - hunk.newCount;
  return past < 0 ? undefined : hunk.oldStart + hunk.oldCount + past;
}
