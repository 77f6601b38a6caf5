import type { Hunk } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { DIFF_FLAGS, isEdit, type RawEntry } from './diff-output.ts';
import type { Repository } from './repository.ts';

export const PATCH_FLAGS: string[] = [
  ...DIFF_FLAGS,
  '--patch',
  // An added or deleted file needs no patch: all of it changed.
  '--diff-filter=MR',
  // With no context lines, every line of content starts with + or -, and so cannot pass for a header.
  '--unified=0',
  '--inter-hunk-context=0',
  '--full-index',
  '--indent-heuristic',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
];

/** Bounds the memory. The files past it are compared from their blobs. */
const PATCH_BYTES = 16 * 1024 * 1024;

/** An entry's part of a patch, a character a byte; undefined where only its blobs can tell what changed. */
export type Patch = (entry: RawEntry) => string | undefined;

export const NO_PATCH: Patch = () => undefined;

/**
 * `command` holds PATCH_FLAGS, and `listed` is the raw list of the same comparison: the two must agree.
 * Sections are found by their blob ids, so the names that git quotes are never parsed.
 */
export async function readPatch(
  repo: Repository,
  command: string[],
  listed: RawEntry[],
  input?: string,
): Promise<Patch> {
  const output = await repo.git(command, { input, maxBytes: PATCH_BYTES });
  const isCut = output.length > PATCH_BYTES;
  const texts = output.toString('latin1').split('\ndiff --git ');
  if (isCut) texts.pop();
  const sections = new Map(texts.map((text) => [/\nindex ([0-9a-f]+\.\.[0-9a-f]+)/.exec(text)?.[1], text]));
  const lacking = isCut ? undefined : listed.find((entry) => isEdit(entry) && !sections.has(idsOf(entry)));
  if (lacking) throw disagreement(`lists ${lacking.path} as changed, but its patch lacks that change`);
  const known = new Set([undefined, ...listed.map(idsOf)]);
  if ([...sections.keys()].some((ids) => !known.has(ids)))
    throw disagreement('gave a patch for a file that it did not list');
  return (entry) => {
    if (!isEdit(entry)) return entry.oldId === entry.newId ? '' : undefined;
    const section = sections.get(idsOf(entry));
    return section?.includes('\nBinary files ') ? undefined : section;
  };
}

function idsOf({ oldId, newId }: RawEntry): string {
  return `${oldId}..${newId}`;
}

function disagreement(what: string): UserError {
  return new UserError(`Git ${what}. Try again when no other git command is running.`);
}

export function hunksIn(section: string): Hunk[] {
  return Array.from(section.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g), (match) => {
    const oldCount = Number(match[2] ?? 1);
    const newCount = Number(match[4] ?? 1);
    // Git gives an empty side the line before the gap.
    const oldStart = Number(match[1]) + (oldCount === 0 ? 1 : 0);
    return { oldStart, oldCount, newStart: Number(match[3]) + (newCount === 0 ? 1 : 0), newCount };
  });
}

export function addedTextIn(section: string): string {
  const hunks = section.slice(section.indexOf('\n@@ '));
  return Array.from(hunks.matchAll(/\n\+([^\n]*)/g), (match) => match[1]).join('\n');
}
