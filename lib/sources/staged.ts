import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Change } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { compare, INDEX } from '../git/compare.ts';
import { type Repository, requireWorktree } from '../git/repository.ts';
import { storedSnapshot } from '../git/snapshot.ts';
import { splitLines } from '../text/decode.ts';

export async function stagedChange(repo: Repository): Promise<Change> {
  requireWorktree(repo);
  // To git a missing index is an empty one, in which every file looks deleted.
  if (repo.head && process.env.GIT_INDEX_FILE && !existsSync(indexFile(repo))) {
    throw new UserError(`GIT_INDEX_FILE names ${indexFile(repo)}, which does not exist. Unset it and try again.`);
  }
  const files = await compare(repo, nextParents(repo), INDEX);
  return { label: 'staged changes', snapshot: storedSnapshot(repo, INDEX), files, commits: [] };
}

/** Differs whenever git has written the index. */
export function indexStamp(repo: Repository): string {
  const stats = statSync(indexFile(repo), { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.mtimeNs} ${stats?.size}`;
}

function indexFile(repo: Repository): string {
  return resolve(repo.root, process.env.GIT_INDEX_FILE || join(repo.gitDir, 'index'));
}

/** The parents that the next commit will have. */
export function nextParents(repo: Repository): string[] {
  // Read from the file, since `rev-parse MERGE_HEAD` gives only the first head of an octopus merge.
  const file = join(repo.gitDir, 'MERGE_HEAD');
  const merged = existsSync(file) ? splitLines(readFileSync(file, 'utf8')) : [];
  return [repo.head ?? repo.emptyTree, ...merged];
}
