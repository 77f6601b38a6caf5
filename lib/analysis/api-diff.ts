import type { FileChange } from '../change/types.ts';
import { takesAllCallsOf } from './fit.ts';
import { groupBy } from './groups.ts';
import { analysedLanguage } from './languages/index.ts';
import { outlineOf } from './outline.ts';
import { isGone, mayAlterDeclarations } from './reach.ts';
import type { Definition, Import, Outline, Parameter } from './types.ts';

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

function compare(file: FileChange): ApiDiff {
  if (!analysedLanguage(file.oldPath) || !mayAlterDeclarations(file)) return NO_DIFF;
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
  const current = after.flatMap((each) => each.signatures ?? []);
  const isKept = (old: Parameter[]): boolean => current.some((signature) => takesAllCallsOf(old, signature));
  const keepsReceiver = before[0]?.hasReceiver === after[0]?.hasReceiver;
  const mayBreakCalls =
    current.length > 0 && !(keepsReceiver && before.flatMap((each) => each.signatures ?? []).every(isKept));
  const headers = new Set(after.map((each) => each.header));
  const isReworded = before.some((each) => each.kind !== 'value' && !headers.has(each.header));
  return mayBreakCalls || isReworded ? { name, before, after, mayBreakCalls } : undefined;
}

/** False if every use that worked still does, so that no other file need be read. */
export function mayBreakUses(file: FileChange): boolean {
  const { removed, removedWildcards, altered } = apiDiff(file);
  return isGone(file) || removed.length + removedWildcards.length > 0 || altered.some((each) => each.mayBreakCalls);
}
