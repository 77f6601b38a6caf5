import { existsSync, realpathSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { unreadFile } from '../change/file-change.ts';
import { overlaySnapshot } from '../change/memory.ts';
import { keepShared } from '../change/merge.ts';
import type { Change, FileChange } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { isRegularFile, parseRaw, RAW_FLAGS, type RawEntry } from '../git/diff-output.ts';
import { statOnDisk } from '../git/disk.ts';
import { loadFiles } from '../git/load-files.ts';
import { splitFields } from '../git/names.ts';
import { type Repository, requireWorktree } from '../git/repository.ts';
import { currentSnapshot, worktreeSnapshot } from '../git/snapshot.ts';
import { nextParents } from './staged.ts';

const STATUS = ['status', '--porcelain=v1', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=dirty'];

/** Staged, unstaged and untracked changes, as they stand on disk. */
export async function worktreeChange(repo: Repository): Promise<Change> {
  requireWorktree(repo);
  const status = splitFields(await repo.git(STATUS));
  const sides = await Promise.all(
    nextParents(repo).map(async (base) => loadFiles(repo, await entriesAgainst(repo, base, status))),
  );
  const files = markUndone(sides.reduce(keepShared), status);
  return { label: 'working tree', snapshot: worktreeSnapshot(repo), files, commits: [] };
}

/** An edit that is staged, and undone on disk, is no change here, yet the next commit would record it. */
function markUndone(files: FileChange[], status: string[]): FileChange[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const path of status.filter((record) => /^(MM|AD)/.test(record)).map((record) => record.slice(3))) {
    const file = byPath.get(path);
    if (file && (file.unread || file.hunks.length > 0)) continue;
    const reason = 'staged, but undone on disk; review it with --staged';
    byPath.set(path, unreadFile({ path, oldPath: path, status: 'modified' }, { state: 'excluded', reason }));
  }
  return [...byPath.values()];
}

/** One whole file, as if it were new. */
export async function wholeFileChange(repo: Repository, file: string): Promise<Change> {
  if (!existsSync(file) || !statSync(file).isFile()) throw new UserError(`${file} is not a file. Check the path.`);
  const path = relative(realpathSync(repo.root), realpathSync(file)).split(sep).join('/');
  const files = await loadFiles(repo, [untrackedEntry(repo, path)]);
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
  const stats = statOnDisk(repo, path);
  const mode = !stats || stats.isFile() ? '100644' : stats.isDirectory() ? '160000' : '120000';
  return { path, oldPath: path, status: 'added', mode, oldId: '0', newId: '0', group: 0 };
}
