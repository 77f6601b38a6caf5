import { addedText, removedText } from '../change/lines.ts';
import type { FileChange, Hunk } from '../change/types.ts';
import { functionsIn } from '../code/functions.ts';
import { treeOf } from '../code/tree.ts';
import { groupBy } from './groups.ts';
import { analysedLanguage } from './languages/index.ts';
import { outlineOf } from './outline.ts';
import type { Definition, Import, Outline } from './types.ts';

export interface Altered {
  name: string;
  before: Definition[];
  after: Definition[];
  /** A call that fitted may no longer. */
  mayBreakCalls: boolean;
}

/** What a change did to the declarations of one file. */
export interface ApiDiff {
  /** What other files could use, and no longer find here. */
  removed: string[];
  removedWildcards: Import[];
  altered: Altered[];
  addedFields: Definition[];
}

const NO_DIFF: ApiDiff = { removed: [], removedWildcards: [], altered: [], addedFields: [] };
const diffs = new WeakMap<FileChange, ApiDiff>();

export function apiDiff(file: FileChange): ApiDiff {
  let diff = diffs.get(file);
  if (!diff) {
    diff = compare(file);
    diffs.set(file, diff);
  }
  return diff;
}

export function isGone(file: FileChange): boolean {
  return file.status === 'deleted' || file.status === 'renamed';
}

function compare(file: FileChange): ApiDiff {
  if (file.status === 'added' || !analysedLanguage(file.oldPath)) return NO_DIFF;
  if (!isGone(file) && file.hunks.every((hunk) => isInsideBody(file, hunk))) return NO_DIFF;
  const before = outlineOf(file, 'before');
  const after = file.status === 'deleted' ? undefined : outlineOf(file, 'after');
  if (!before || (!after && !isGone(file))) return NO_DIFF;

  const kept = new Set(after && !isGone(file) ? offeredNames(after, file.path) : []);
  const old = groupBy(before.definitions, (each) => each.name);
  const current = groupBy(after?.definitions ?? [], (each) => each.name);
  const keptWildcards = new Set(after?.exports.filter(({ as }) => as === '*').map(originOf));
  return {
    removed: offeredNames(before, file.oldPath).filter((name) => !kept.has(name)),
    removedWildcards: before.exports.filter((each) => each.as === '*' && !keptWildcards.has(originOf(each))),
    altered: [...current].flatMap(([name, definitions]) => alteration(name, old.get(name), definitions) ?? []),
    addedFields: (after?.definitions ?? []).filter(
      ({ kind, name }) => kind === 'field' && !old.has(name) && old.has(name.replace(/\.[^.]+$/, '')),
    ),
  };
}

export function offeredNames(outline: Outline, path: string): string[] {
  const isExplicit = analysedLanguage(path)?.hasExplicitExports;
  const defined = outline.definitions.filter(
    ({ name, isPrivate }) => !isPrivate && (!isExplicit || name.includes('.')),
  );
  const exported = outline.exports.flatMap(({ as }) => (as && as !== '*' ? as : []));
  return [...new Set([...exported, ...defined.map((each) => each.name)])];
}

function originOf({ module, chain }: Import): string {
  return `${module} ${chain}`;
}

function alteration(name: string, before: Definition[] | undefined, after: Definition[]): Altered | undefined {
  if (!before) return undefined;
  const shapes = (definitions: Definition[]): string[] =>
    definitions.flatMap((each) =>
      (each.signatures ?? []).map((signature) =>
        signature.map((parameter) => `${parameter.need} ${parameter.passedBy === 'position' || parameter.name}`).join(),
      ),
    );
  const current = shapes(after);
  const mayBreakCalls = current.length > 0 && shapes(before).some((shape) => !current.includes(shape));
  const headers = new Set(after.map((each) => each.header));
  const isReworded = before.some((each) => each.kind !== 'value' && !headers.has(each.header));
  return mayBreakCalls || isReworded ? { name, before, after, mayBreakCalls } : undefined;
}

/** Most hunks are, and for those the old version need not even be parsed. */
function isInsideBody(file: FileChange, hunk: Hunk): boolean {
  const lines = [...removedText(file, hunk), ...addedText(file, hunk)].filter((line) => line.trim());
  if (lines.length === 0) return true;
  const root = treeOf(file);
  const indent = (line = ''): number => line.length - line.trimStart().length;
  const around =
    root &&
    functionsIn(root, file.language).find(
      ({ startLine, endLine }) =>
        startLine < hunk.newStart && hunk.newStart + hunk.newCount - 1 <= endLine && hunk.newStart <= endLine,
    );
  const bodyLine = around?.node.field('body')?.range().start.line;
  if (!around || bodyLine === undefined) return false;
  // A brace shares its line with the header, whereas Python's body starts with its first statement.
  const firstLine = bodyLine + (file.language === 'python' ? 1 : 2);
  const margin = indent(file.after[around.startLine - 1]);
  return hunk.newStart >= firstLine && lines.every((line) => indent(line) > margin);
}
