import type { FileName } from '../change/file-change.ts';
import type { Hunk } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { isNullId } from './repository.ts';

/** Plumbing ignores most of the user's diff config; these flags override the rest. */
const COMMON_FLAGS = ['-r', '-M', '-l1000', '--ignore-submodules=none'];
export const RAW_FLAGS: string[] = [...COMMON_FLAGS, '--raw', '-z', '--no-abbrev'];
export const PATCH_FLAGS: string[] = [
  ...COMMON_FLAGS,
  '--patch',
  // With no context lines, every line of content starts with + or -, and so cannot pass for a header.
  '--unified=0',
  '--inter-hunk-context=0',
  '--full-index',
  '--indent-heuristic',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
];

export interface RawEntry extends FileName {
  mode: string;
  oldId: string;
  newId: string;
  /** In the output of `diff-tree --stdin`, the position of the input line that this entry answers. */
  group: number;
}

export interface PatchSection {
  /** Absent where git calls the file binary. */
  hunks?: Hunk[];
  text: string;
}

const STATUSES: Record<string, FileName['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

export function parseRaw(output: Buffer): RawEntry[] {
  const fields = output.toString().split('\0');
  const entries: RawEntry[] = [];
  let group = -1;
  for (let at = 0; at < fields.length - 1; ) {
    const header = fields[at++] ?? '';
    if (!header.startsWith(':')) {
      group++;
      continue;
    }
    const [oldMode = '', newMode = '', oldId = '', newId = '', score = ''] = header.slice(1).split(' ');
    const letter = score.charAt(0);
    const oldPath = fields[at++] ?? '';
    const path = letter === 'R' ? (fields[at++] ?? '') : oldPath;
    if (letter === 'U') {
      throw new UserError(`${path} has an unresolved conflict. Resolve it and \`git add\` it, then review again.`);
    }
    // A symlink that became a file shares no content with it.
    const old = letter === 'T' ? { oldId: '0'.repeat(oldId.length), status: 'added' as const } : { oldId };
    const mode = letter === 'D' ? oldMode : newMode;
    entries.push({ path, oldPath, status: STATUSES[letter] ?? 'modified', mode, newId, group, ...old });
  }
  return entries;
}

/** Sections are keyed by their two blob ids, so file names, which a patch quotes, are never parsed. */
export function parsePatch(output: Buffer): Map<string, PatchSection> {
  const sections = new Map<string, PatchSection>();
  for (const text of `\n${output.toString('latin1')}`.split('\ndiff --git ')) {
    const ids = /\nindex ([0-9a-f]+\.\.[0-9a-f]+)/.exec(text)?.[1];
    if (ids) sections.set(ids, { text, hunks: text.includes('\nBinary files ') ? undefined : parseHunks(text) });
  }
  return sections;
}

function parseHunks(text: string): Hunk[] {
  return Array.from(text.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g), (match) => {
    const oldCount = Number(match[2] ?? 1);
    const newCount = Number(match[4] ?? 1);
    // Git gives an empty side the line before the gap.
    const oldStart = Number(match[1]) + (oldCount === 0 ? 1 : 0);
    return { oldStart, oldCount, newStart: Number(match[3]) + (newCount === 0 ? 1 : 0), newCount };
  });
}

export function sectionFor(entry: RawEntry, sections: Map<string, PatchSection>): PatchSection {
  const section = sections.get(`${entry.oldId}..${entry.newId}`);
  if (section) return section;
  throw new UserError(
    `Git lists ${entry.path} as changed, but its patch lacks that change, so nothing was reviewed. ` +
      'Try again when no other git command is running.',
  );
}

export function isRegularFile(mode: string): boolean {
  return mode.startsWith('100');
}

export function isEdit(entry: RawEntry): boolean {
  return isRegularFile(entry.mode) && !isNullId(entry.oldId) && !isNullId(entry.newId) && entry.oldId !== entry.newId;
}
