import { touchesChange } from '../change/lines.ts';
import type { Change, FileChange } from '../change/types.ts';
import { freeTrees } from '../code/free-trees.ts';
import { apiDiff, offeredNames } from './api-diff.ts';
import { misfit } from './fit.ts';
import { append, inBatches } from './groups.ts';
import { analysedLanguage } from './languages/index.ts';
import type { Sought } from './mentions.ts';
import { outlineOf } from './outline.ts';
import { moduleWord } from './paths.ts';
import { type Project, projectsOf } from './project.ts';
import { isGone } from './reach.ts';
import { type Found, type Resolution, resolve, type Step } from './resolve.ts';
import { findUses, type Use, usesIn, wordsIn } from './uses.ts';

/** A use that worked before the change, and does not after it. */
export type Breakage = { use: Use; before: Found } & (
  | { kind: 'removed'; cause: Step }
  | { kind: 'misfit'; after: Found; reason: string }
);

const RESOLVED_AT_ONCE = 500;
const EXPECTS_FAILURE = /@ts-(expect-error|ignore)|type: ignore|\b(raises|assertRaises\w*|throws|rejects|toThrow\w*)\(/;
const analyses = new WeakMap<Change, Promise<Map<string, Breakage[]>>>();

/** What the change to `file` broke. The first call analyses the whole change, with one search. */
export async function brokenBy(file: FileChange, change: Change, excluded: string[]): Promise<Breakage[]> {
  if (!analyses.has(change)) analyses.set(change, analyse(change, excluded));
  return (await analyses.get(change))?.get(file.path) ?? [];
}

async function analyse(change: Change, excluded: string[]): Promise<Map<string, Breakage[]>> {
  const { before, after } = projectsOf(change);
  const sought: Sought[][] = [];
  const uses: Use[][] = [];
  for (const batch of inBatches(change.files, 20)) {
    for (const file of batch) {
      sought.push(await soughtFor(file, before));
      const own = apiDiff(file).altered.filter((each) => each.mayBreakCalls && each.after[0]?.isPrivate);
      const words = own.flatMap(({ name }) => wordsFor(file, name)).map(({ word }) => word);
      if (words.length > 0) uses.push(await usesIn(after, file.path, words));
    }
    await freeTrees();
  }
  uses.push(await findUses(change, sought.flat(), excluded));

  const broken = new Map<string, Breakage[]>();
  for (const batch of inBatches(uses.flat(), RESOLVED_AT_ONCE)) {
    for (const breakage of await Promise.all(batch.map((use) => judge(use, before, after)))) {
      if (breakage?.kind === 'misfit') append(broken, breakage.after.path, breakage);
      else if (breakage) append(broken, before.changeTo(breakage.cause.path)?.path ?? '', breakage);
    }
  }
  return broken;
}

async function soughtFor(file: FileChange, before: Project): Promise<Sought[]> {
  const { removed, removedWildcards, altered } = apiDiff(file);
  const names = [
    // The members of a type that is gone cannot be reached without it.
    ...removed.filter((name) => !isGone(file) || !name.includes('.') || file.language === 'go'),
    ...altered.filter((each) => each.mayBreakCalls && !each.after[0]?.isPrivate).map((each) => each.name),
  ];
  for (const wildcard of removedWildcards) {
    const module = await resolve(before, file.oldPath, wildcard);
    const outline = module.state === 'found' && (await before.outline(module.path));
    if (outline) names.push(...offeredNames(outline, module.path));
  }
  const sought = names.flatMap((name) => wordsFor(file, name));
  const isModuleGone = isGone(file) && analysedLanguage(file.oldPath);
  return isModuleGone ? [...sought, { word: moduleWord(file.oldPath), origin: file.oldPath }] : sought;
}

async function judge(use: Use, oldProject: Project, project: Project): Promise<Breakage | undefined> {
  if ((use.manner === 'guarded' && !use.call) || EXPECTS_FAILURE.test(`${use.lineAbove}\n${use.code}`))
    return undefined;
  const after = await resolve(project, use.path, use);
  const reason = after.state === 'found' && use.call ? misfit(use.call, after) : undefined;
  if (after.state !== 'missing' && !reason) return undefined;
  const before = await resolveAsBefore(use, oldProject, project);
  if (before.state !== 'found') return undefined;
  if (after.state === 'found') {
    const file = project.changeTo(after.path);
    const isAltered =
      file && apiDiff(file).altered.some((each) => each.mayBreakCalls && each.name === after.definitions[0]?.name);
    const user = project.changeTo(use.path);
    const isNew = user && touchesChange(user, { startLine: use.line, endLine: use.line });
    const fitted = use.call && !misfit(use.call, before);
    return isAltered && reason && (fitted || isNew) ? { kind: 'misfit', use, before, after, reason } : undefined;
  }
  const cause = before.trail.find((step) => wasRemoved(step, oldProject.changeTo(step.path)));
  // A name that its own file no longer defines is another rule's finding.
  const isOwn = cause && oldProject.changeTo(cause.path)?.path === use.path;
  return cause && !isOwn && use.manner !== 'guarded' ? { kind: 'removed', use, before, cause } : undefined;
}

/** The using file's own imports may have changed too. Those that it has now are the ones that count. */
async function resolveAsBefore(use: Use, oldProject: Project, project: Project): Promise<Resolution> {
  const [name, ...rest] = use.chain;
  const imports = use.module === undefined ? (await project.outline(use.path))?.imports : [];
  const via = imports?.find((each) => each.as === name && each.module !== undefined);
  const target = via ? { ...via, chain: [...via.chain, ...rest] } : use;
  return resolve(oldProject, use.path, target);
}

function wasRemoved({ line }: Step, file: FileChange | undefined): boolean {
  if (!file) return false;
  return isGone(file) || file.hunks.some((hunk) => hunk.oldStart <= line && line < hunk.oldStart + hunk.oldCount);
}

function wordsFor(file: FileChange, name: string): Sought[] {
  return wordsIn(outlineOf(file, 'before'), file.oldPath, name);
}
