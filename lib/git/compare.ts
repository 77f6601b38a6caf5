import { keepShared } from '../change/merge.ts';
import type { FileChange } from '../change/types.ts';
import { isEdit, parseRaw, RAW_FLAGS } from './diff-output.ts';
import { loadFiles } from './load-files.ts';
import { NO_PATCH, PATCH_FLAGS, readPatch } from './patch-output.ts';
import type { Repository } from './repository.ts';

/** A commit id, or the index. */
export type Target = string | typeof INDEX;
export const INDEX: unique symbol = Symbol('index');

function diffCommand(base: string, target: Target, flags: string[]): string[] {
  // The closing `--` keeps a file named like a revision from making the command ambiguous.
  return target === INDEX
    ? ['diff-index', '--cached', '--ita-invisible-in-index', ...flags, base, '--']
    : ['diff-tree', ...flags, base, target, '--'];
}

/** What `target` has that none of `bases` has. Several bases make a merge, whose own lines are new to all of them. */
export async function compare(repo: Repository, bases: string[], target: Target): Promise<FileChange[]> {
  const starts = bases.length > 0 ? bases : [repo.emptyTree];
  const listings = await Promise.all(
    starts.map(async (base) => parseRaw(await repo.git(diffCommand(base, target, RAW_FLAGS)))),
  );
  const pathSets = listings.map((entries) => new Set(entries.map((entry) => entry.path)));
  const sides = await Promise.all(
    starts.map((base, index) => {
      const listed = listings[index] ?? [];
      const entries = listed.filter(({ path }) => pathSets.every((paths) => paths.has(path)));
      const patch = entries.some(isEdit) ? readPatch(repo, diffCommand(base, target, PATCH_FLAGS), listed) : NO_PATCH;
      return loadFiles(repo, entries, patch);
    }),
  );
  return sides.reduce(keepShared);
}
