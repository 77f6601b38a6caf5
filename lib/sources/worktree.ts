import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { type FileName, fileChange, unreadFile } from '../change/file-change.ts';
import type { Change, FileChange } from '../change/types.ts';
import { messageOf, UserError } from '../errors.ts';
import { isRegularFile, parseRaw, RAW_FLAGS } from '../git/diff-output.ts';
import { readingAllowance } from '../git/load-files.ts';
import { blobSizes, readBlobs } from '../git/objects.ts';
import { isNullId, type Repository } from '../git/repository.ts';
import { listWorktree, worktreeSnapshot } from '../git/snapshot.ts';
import { decode } from '../text/decode.ts';

interface DiskEntry extends FileName {
  oldId?: string;
}

/** Staged, unstaged and untracked changes, as they stand on disk. */
export async function worktreeChange(repo: Repository): Promise<Change> {
  const [raw, untracked] = await Promise.all([
    repo.git(['diff-index', ...RAW_FLAGS, repo.head ?? repo.emptyTree, '--']),
    listWorktree(repo, ['--others']),
  ]);
  const tracked = parseRaw(raw).map((entry) => ({
    ...entry,
    oldId: isRegularFile(entry.mode) && !isNullId(entry.oldId) ? entry.oldId : undefined,
  }));
  const files = await readFromDisk(repo, [...tracked, ...untracked.map(asAdded)]);
  // diff-index also lists files whose only change is their timestamp.
  const changed = files.filter((file) => file.status !== 'modified' || file.unread || file.hunks.length > 0);
  return { label: 'working tree', snapshot: worktreeSnapshot(repo), files: changed, commits: [] };
}

/** One whole file, as if it were new. */
export async function wholeFileChange(repo: Repository, file: string): Promise<Change> {
  if (!existsSync(file) || !statSync(file).isFile()) throw new UserError(`${file} is not a file. Check the path.`);
  const path = relative(realpathSync(repo.root), realpathSync(file)).split(sep).join('/');
  const files = await readFromDisk(repo, [asAdded(path)]);
  return { label: path, snapshot: worktreeSnapshot(repo), files, commits: [] };
}

function asAdded(path: string): DiskEntry {
  return { path, oldPath: path, status: 'added' };
}

async function readFromDisk(repo: Repository, entries: DiskEntry[]): Promise<FileChange[]> {
  const sizes = await blobSizes(
    repo,
    entries.flatMap((entry) => entry.oldId ?? []),
  );
  const admit = readingAllowance();
  const unread = entries.map((entry) => {
    const stats =
      entry.status === 'deleted' ? undefined : lstatSync(join(repo.root, entry.path), { throwIfNoEntry: false });
    const mode = !stats || stats.isFile() ? '100644' : stats.isDirectory() ? '160000' : '120000';
    return admit({ ...entry, mode }, [stats?.size ?? 0, sizes.get(entry.oldId ?? '') ?? 0]);
  });
  const wanted = new Set(entries.filter((_, index) => !unread[index]).map((entry) => entry.oldId));
  const oldTexts = await readBlobs(repo, new Map([...sizes].filter(([id]) => wanted.has(id))));
  return entries.map((entry, index) => {
    if (unread[index]) return unreadFile(entry, unread[index]);
    try {
      const text = entry.status === 'deleted' ? '' : decode(readFileSync(join(repo.root, entry.path)));
      return fileChange(entry, oldTexts.get(entry.oldId ?? '') ?? '', text);
    } catch (error) {
      return unreadFile(entry, { state: 'skipped', reason: `could not be read: ${messageOf(error)}` });
    }
  });
}
