import type { FileName } from '../change/file-change.ts';
import { keepShared } from '../change/merge.ts';
import type { FileChange } from '../change/types.ts';
import { letSignalsThrough } from '../signals.ts';
import { isEdit, isRegularFile, parseRaw, RAW_FLAGS, type RawEntry } from './diff-output.ts';
import { blobIdsOf, loadFiles } from './load-files.ts';
import { batchesByBytes, blobSizes } from './objects.ts';
import { addedTextIn, PATCH_FLAGS, type Patch, readPatch } from './patch-output.ts';
import type { Repository } from './repository.ts';

export interface CommitFile {
  commit: string;
  file: FileChange;
}

export type Suspicion = (name: FileName, addedText: string) => Promise<boolean>;

/** One file of one commit, with an entry against each parent. */
interface Version {
  commit: string;
  sides: [RawEntry, ...RawEntry[]];
}

const COMMITS_AT_ONCE = 250;
const DIFF_TREE = ['diff-tree', '--stdin', '--root', '--always'];

/**
 * Walks the files that each commit changed. Reading every version of every file would take time quadratic in the
 * history, so an edited file is loaded only if `isSuspect` picks its patch, or git gave no patch for it.
 */
export async function* suspectFiles(
  repo: Repository,
  commits: string[],
  isSuspect: Suspicion,
): AsyncGenerator<CommitFile> {
  for (let start = 0; start < commits.length; start += COMMITS_AT_ONCE) {
    const pairs = await commitParentPairs(repo, commits.slice(start, start + COMMITS_AT_ONCE));
    const entries = parseRaw(await repo.git([...DIFF_TREE, ...RAW_FLAGS], { input: asInput(pairs) }));
    const versions = newToEveryParent(entries, pairs);
    const edited = new Set(versions.flatMap(({ sides }) => sides.filter(isEdit).map((entry) => entry.group)));
    const input = asInput(pairs.filter((_, group) => edited.has(group)));
    const listed = entries.filter((entry) => edited.has(entry.group));
    const patch = await readPatch(repo, [...DIFF_TREE, ...PATCH_FLAGS], listed, input);

    const suspects: Version[] = [];
    for (const version of versions) {
      await letSignalsThrough();
      const [entry] = version.sides;
      const section = patch(entry);
      // With the `diff` attribute git prints even UTF-16 as a patch, which no pattern matches.
      const isUnknown = section === undefined || section.includes('\0');
      if (isUnknown || (await isSuspect(entry, addedTextIn(section)))) suspects.push(version);
    }
    yield* loadInBatches(repo, suspects, patch);
  }
}

/** `diff-tree` prints nothing for a merge unless it is given one parent at a time. */
async function commitParentPairs(repo: Repository, commits: string[]): Promise<string[][]> {
  const lines = await repo.gitLines(['rev-list', '--no-walk=unsorted', '--parents', '--stdin'], {
    input: `${commits.join('\n')}\n`,
  });
  return lines.flatMap((line) => {
    const [commit = '', ...parents] = line.split(' ');
    return parents.length > 0 ? parents.map((parent) => [commit, parent]) : [[commit]];
  });
}

function asInput(pairs: string[][]): string {
  return pairs.map((pair) => `${pair.join(' ')}\n`).join('');
}

function newToEveryParent(entries: RawEntry[], pairs: string[][]): Version[] {
  const parentCounts = new Map<string, number>();
  for (const [commit = ''] of pairs) parentCounts.set(commit, (parentCounts.get(commit) ?? 0) + 1);
  const versions = new Map<string, Version>();
  for (const entry of entries) {
    if (entry.status === 'deleted' || !isRegularFile(entry.mode)) continue;
    const commit = pairs[entry.group]?.[0] ?? '';
    const key = `${commit} ${entry.path}`;
    if (!versions.get(key)?.sides.push(entry)) versions.set(key, { commit, sides: [entry] });
  }
  return [...versions.values()].filter(({ commit, sides }) => sides.length >= (parentCounts.get(commit) ?? 1));
}

async function* loadInBatches(repo: Repository, versions: Version[], patch: Patch): AsyncGenerator<CommitFile> {
  const blobsOf = ({ sides }: Version): string[] => sides.flatMap(blobIdsOf);
  const sizes = await blobSizes(repo, versions.flatMap(blobsOf));
  const sizeOf = (version: Version): number => blobsOf(version).reduce((sum, id) => sum + (sizes.get(id) ?? 0), 0);
  for (const batch of batchesByBytes(versions, sizeOf)) {
    const entries = batch.flatMap(({ sides }) => sides);
    const loaded = await loadFiles(repo, entries, patch);
    let next = 0;
    for (const { commit, sides } of batch) {
      const againstEachParent = sides.map(() => loaded.slice(next, ++next));
      for (const file of againstEachParent.reduce(keepShared)) yield { commit, file };
      await letSignalsThrough();
    }
  }
}
