import type { FileChange } from '../change/types.ts';
import { keepShared } from './compare.ts';
import {
  isRegularFile,
  PATCH_FLAGS,
  parsePatch,
  parseRaw,
  RAW_FLAGS,
  type RawEntry,
  sectionFor,
} from './diff-output.ts';
import { blobIdsOf, loadFiles } from './load-files.ts';
import { batchesByBytes, blobSizes } from './objects.ts';
import type { Repository } from './repository.ts';

export interface CommitFile {
  commit: string;
  file: FileChange;
}

const COMMITS_AT_ONCE = 250;
/** Larger files are left out of the patch and read from their blobs, which keeps a batch's patch small. */
const PATCHED_FILE_BYTES = 1024 * 1024;

/**
 * Walks the files that each commit changed. Reading every version of every file would take time quadratic in the
 * history, so a file is loaded only if `isSuspect` picks its patch, or git gave no patch for it.
 */
export async function* suspectFiles(
  repo: Repository,
  commits: string[],
  isSuspect: (addedText: string, path: string) => Promise<boolean>,
): AsyncGenerator<CommitFile> {
  for (let start = 0; start < commits.length; start += COMMITS_AT_ONCE) {
    const pairs = await commitParentPairs(repo, commits.slice(start, start + COMMITS_AT_ONCE));
    const options = { input: pairs.map((pair) => `${pair.join(' ')}\n`).join(''), bigFileBytes: PATCHED_FILE_BYTES };
    const command = ['diff-tree', '--stdin', '--root', '--always'];
    const [entries, sections] = await Promise.all([
      repo.git([...command, ...RAW_FLAGS], options).then(parseRaw),
      repo.git([...command, ...PATCH_FLAGS, '--diff-filter=AMRT'], options).then(parsePatch),
    ]);

    const suspects: { commit: string; sides: RawEntry[] }[] = [];
    for (const { commit, sides } of entriesNewToEveryParent(entries, pairs)) {
      const [entry] = sides;
      if (!entry) continue;
      const section = entry.oldId === entry.newId ? { text: '', hunks: [] } : sectionFor(entry, sections);
      const added = Array.from(section.text.matchAll(/\n\+([^\n]*)/g), (match) => match[1]).join('\n');
      if (!section.hunks || (await isSuspect(added, entry.path))) suspects.push({ commit, sides });
    }

    const blobsOf = ({ sides }: { sides: RawEntry[] }): string[] => sides.flatMap(blobIdsOf);
    const sizes = await blobSizes(repo, suspects.flatMap(blobsOf));
    const sizeOf = (suspect: { sides: RawEntry[] }): number =>
      blobsOf(suspect).reduce((sum, id) => sum + (sizes.get(id) ?? 0), 0);
    for (const batch of batchesByBytes(suspects, sizeOf)) {
      const loaded = await loadFiles(
        repo,
        batch.flatMap(({ sides }) => sides),
        Promise.resolve(sections),
      );
      for (const { commit, sides } of batch) {
        const versions = loaded.splice(0, sides.length).map((file) => [file]);
        for (const file of versions.reduce(keepShared)) yield { commit, file };
      }
    }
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

function entriesNewToEveryParent(entries: RawEntry[], pairs: string[][]): { commit: string; sides: RawEntry[] }[] {
  const parentCounts = new Map<string, number>();
  for (const [commit = ''] of pairs) parentCounts.set(commit, (parentCounts.get(commit) ?? 0) + 1);
  const files = new Map<string, { commit: string; sides: RawEntry[] }>();
  for (const entry of entries) {
    if (entry.status === 'deleted' || !isRegularFile(entry.mode)) continue;
    const commit = pairs[entry.group]?.[0] ?? '';
    const key = `${commit} ${entry.path}`;
    files.set(key, { commit, sides: [...(files.get(key)?.sides ?? []), entry] });
  }
  return [...files.values()].filter(({ commit, sides }) => sides.length >= (parentCounts.get(commit) ?? 1));
}
