import { addedLineNumbers } from '../change/lines.ts';
import type { FileChange, Hunk } from '../change/types.ts';
import { isEdit, PATCH_FLAGS, type PatchSection, parsePatch, parseRaw, RAW_FLAGS } from './diff-output.ts';
import { loadFiles } from './load-files.ts';
import type { Repository } from './repository.ts';

/** A commit id, or the index. */
export type Target = string | typeof INDEX;
export const INDEX: unique symbol = Symbol('index');

export function diffCommand(base: string, target: Target, flags: string[]): string[] {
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
      const entries = (listings[index] ?? []).filter(({ path }) => pathSets.every((paths) => paths.has(path)));
      return loadFiles(
        repo,
        entries,
        entries.some(isEdit) ? editsPatch(repo, base, target) : Promise.resolve(new Map()),
      );
    }),
  );
  return sides.reduce(keepShared);
}

/** An added or deleted file needs no patch: all of it changed. */
async function editsPatch(repo: Repository, base: string, target: Target): Promise<Map<string, PatchSection>> {
  return parsePatch(await repo.git(diffCommand(base, target, [...PATCH_FLAGS, '--diff-filter=MR'])));
}

export function keepShared(files: FileChange[], others: FileChange[]): FileChange[] {
  const otherHunks = new Map(others.map((file) => [file.path, file.hunks]));
  return files.map((file) => ({ ...file, hunks: sharedHunks(file.hunks, otherHunks.get(file.path) ?? []) }));
}

function sharedHunks(hunks: Hunk[], others: Hunk[]): Hunk[] {
  const added = new Set(addedLineNumbers(others));
  const gaps = new Set(others.filter((hunk) => hunk.oldCount > 0).map((hunk) => hunk.newStart));
  return hunks.flatMap((hunk) => {
    if (hunk.newCount === 0) return gaps.has(hunk.newStart) ? [hunk] : [];
    const runs: Hunk[] = [];
    for (const line of addedLineNumbers([hunk]).filter((number) => added.has(number))) {
      const last = runs.at(-1);
      if (last && last.newStart + last.newCount === line) last.newCount++;
      else runs.push({ oldStart: hunk.oldStart, oldCount: last ? 0 : hunk.oldCount, newStart: line, newCount: 1 });
    }
    return runs;
  });
}
