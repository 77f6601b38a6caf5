import type { Hunk } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { DIFF_FLAGS, isEdit, type RawEntry } from './diff-output.ts';
import type { Repository } from './repository.ts';
import type { GitOptions } from './run.ts';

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

/** `command` holds PATCH_FLAGS. Sections are found by their blob ids, so the names that git quotes are never parsed. */
export async function readPatch(repo: Repository, command: string[], options?: GitOptions): Promise<Patch> {
  const output = await repo.git(command, { ...options, maxBytes: PATCH_BYTES });
  const isCut = output.length > PATCH_BYTES;
  const texts = output.toString('latin1').split('\ndiff --git ');
  if (isCut) texts.pop();
  const sections = new Map(texts.map((text) => [/\nindex ([0-9a-f]+\.\.[0-9a-f]+)/.exec(text)?.[1], text]));
  return (entry) => {
    if (!isEdit(entry)) return entry.oldId === entry.newId ? '' : undefined;
    const section = sections.get(`${entry.oldId}..${entry.newId}`);
    if (section === undefined && !isCut) throw disagreement(entry);
    return section?.includes('\nBinary files ') ? undefined : section;
  };
}

function disagreement({ path }: RawEntry): UserError {
  return new UserError(
    `Git lists ${path} as changed, but its patch lacks that change. Try again when no other git command is running.`,
  );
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
