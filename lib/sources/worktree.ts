import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileChange, unreadFile } from '../change/file-change.ts';
import { overlaySnapshot } from '../change/memory.ts';
import { keepShared } from '../change/merge.ts';
import type { Change, FileChange } from '../change/types.ts';
import { messageOf, UserError } from '../errors.ts';
import { isRegularFile, parseRaw, RAW_FLAGS, type RawEntry } from '../git/diff-output.ts';
import { readWithinLimits } from '../git/load-files.ts';
import { splitFields } from '../git/names.ts';
import { isNullId, type Repository, requireWorktree } from '../git/repository.ts';
import { currentSnapshot, worktreeSnapshot } from '../git/snapshot.ts';
import { decode } from '../text/decode.ts';
import { nextParents } from './staged.ts';

const STATUS = ['status', '--porcelain=v1', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'];

/** Staged, unstaged and untracked changes, as they stand on disk. */
export async function worktreeChange(repo: Repository): Promise<Change> {
  requireWorktree(repo);
  const status = splitFields(await repo.git(STATUS));
  const sides = await Promise.all(
    nextParents(repo).map(async (base) => readFiles(repo, await entriesAgainst(repo, base, status))),
  );
  // An edit that is staged, and undone on disk, is no change.
  const isChanged = (file: FileChange): boolean =>
    file.status !== 'modified' || file.unread !== undefined || file.hunks.length > 0;
  const files = sides.reduce(keepShared).filter(isChanged);
  return { label: 'working tree', snapshot: worktreeSnapshot(repo), files, commits: [] };
}

/** One whole file, as if it were new. */
export async function wholeFileChange(repo: Repository, file: string): Promise<Change> {
  if (!existsSync(file) || !statSync(file).isFile()) throw new UserError(`${file} is not a file. Check the path.`);
  const path = relative(realpathSync(repo.root), realpathSync(file)).split(sep).join('/');
  const files = await readFiles(repo, [untrackedEntry(repo, path)]);
  // Git does not list a file that is ignored, or outside the repository.
  const texts = Object.fromEntries(files.map(({ after, unread }) => [path, unread ? null : after.join('\n')]));
  return { label: path, snapshot: overlaySnapshot(texts, currentSnapshot(repo)), files, commits: [] };
}

async function entriesAgainst(repo: Repository, base: string, status: string[]): Promise<RawEntry[]> {
  const tracked = parseRaw(await repo.git(['diff-index', ...RAW_FLAGS, base, '--']));
  // diff-index also lists files whose only change is their timestamp; status looks inside them.
  const changed = new Set(status.map((record) => record.slice(3)));
  const entries = new Map(tracked.filter(({ path }) => changed.has(path)).map((entry) => [entry.path, entry]));
  for (const record of status.filter((line) => line.startsWith('??'))) {
    const entry = untrackedEntry(repo, record.slice(3));
    // After `git rm --cached`, a file is both deleted and untracked.
    const removed = entries.get(entry.path);
    const isKept = removed && isRegularFile(removed.mode);
    entries.set(entry.path, isKept ? { ...entry, oldId: removed.oldId, status: 'modified' } : entry);
  }
  return [...entries.values()];
}

function untrackedEntry(repo: Repository, path: string): RawEntry {
  const stats = lstatSync(join(repo.root, path), { throwIfNoEntry: false });
  const mode = !stats || stats.isFile() ? '100644' : stats.isDirectory() ? '160000' : '120000';
  return { path, oldPath: path, status: 'added', mode, oldId: '0', newId: '0', group: 0 };
}

/** Git gives no id for content that is only on disk. */
function isOnDisk(entry: RawEntry): boolean {
  return entry.status !== 'deleted' && isNullId(entry.newId);
}

async function readFiles(repo: Repository, entries: RawEntry[]): Promise<FileChange[]> {
  const sized = entries.map((entry) => {
    const stats = isOnDisk(entry) ? lstatSync(join(repo.root, entry.path), { throwIfNoEntry: false }) : undefined;
    return { ...entry, diskBytes: stats?.size };
  });
  const { texts, omissions } = await readWithinLimits(repo, sized);
  return entries.map((entry, index) => {
    if (omissions[index]) return unreadFile(entry, omissions[index]);
    try {
      const text = isOnDisk(entry) ? decode(readFileSync(join(repo.root, entry.path))) : texts.get(entry.newId);
      return fileChange(entry, texts.get(entry.oldId) ?? '', text ?? '');
    } catch (error) {
      return unreadFile(entry, { state: 'skipped', reason: `could not be read: ${messageOf(error)}` });
    }
  });
}
