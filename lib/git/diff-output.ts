import type { FileName } from '../change/file-change.ts';
import { UserError } from '../errors.ts';
import { splitFields } from './names.ts';
import { isNullId } from './repository.ts';

/** Plumbing ignores most of the user's diff config; these flags override the rest. */
export const DIFF_FLAGS: string[] = ['-r', '-M', '-l1000', '--ignore-submodules=none'];
export const RAW_FLAGS: string[] = [...DIFF_FLAGS, '--raw', '-z', '--no-abbrev'];

export interface RawEntry extends FileName {
  mode: string;
  oldId: string;
  newId: string;
  /** In the output of `diff-tree --stdin`, the position of the input line that this entry answers. */
  group: number;
}

const STATUSES: Record<string, FileName['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

export function parseRaw(output: Buffer): RawEntry[] {
  const fields = splitFields(output);
  const entries: RawEntry[] = [];
  let group = -1;
  for (let at = 0; at < fields.length; ) {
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

export function isRegularFile(mode: string): boolean {
  return mode.startsWith('100');
}

export function isEdit(entry: RawEntry): boolean {
  return isRegularFile(entry.mode) && !isNullId(entry.oldId) && !isNullId(entry.newId) && entry.oldId !== entry.newId;
}
