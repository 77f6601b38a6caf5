import { addedText, removedText } from '../change/lines.ts';
import type { FileChange, Hunk } from '../change/types.ts';
import { functionsIn } from '../code/functions.ts';
import { treeOf } from '../code/tree.ts';

export function isGone(file: FileChange): boolean {
  return file.status === 'deleted' || file.status === 'renamed';
}

/** Most changes stay inside functions, and for those the old version need not even be parsed. */
export function mayAlterDeclarations(file: FileChange): boolean {
  return file.status !== 'added' && (isGone(file) || !file.hunks.every((hunk) => isInsideBody(file, hunk)));
}

function isInsideBody(file: FileChange, hunk: Hunk): boolean {
  const lines = [...removedText(file, hunk), ...addedText(file, hunk)].filter((line) => line.trim());
  if (lines.length === 0) return true;
  const root = treeOf(file);
  const lastLine = hunk.newStart + Math.max(0, hunk.newCount - 1);
  const around =
    root &&
    functionsIn(root, file.language).find(({ startLine, endLine }) => startLine < hunk.newStart && lastLine <= endLine);
  const bodyLine = around?.node.field('body')?.range().start.line;
  if (!around || bodyLine === undefined) return false;
  // A brace shares its line with the header, whereas Python's body starts with its first statement.
  const firstLine = bodyLine + (file.language === 'python' ? 1 : 2);
  const margin = indentOf(file.after[around.startLine - 1]);
  return hunk.newStart >= firstLine && lines.every((line) => indentOf(line) > margin);
}

function indentOf(line = ''): number {
  return line.length - line.trimStart().length;
}
