import { type Candidate, omissionsOf } from '../change/allowance.ts';
import { fileChange, unreadFile } from '../change/file-change.ts';
import type { FileChange } from '../change/types.ts';
import { isRegularFile, type RawEntry } from './diff-output.ts';
import { blobSizes, readBlobs } from './objects.ts';
import { hunksIn, NO_PATCH, type Patch } from './patch-output.ts';
import { isNullId, type Repository } from './repository.ts';

export function blobIdsOf(entry: RawEntry): string[] {
  return isRegularFile(entry.mode) ? [entry.oldId, entry.newId].filter((id) => !isNullId(id)) : [];
}

/** Reads both versions of each entry from its blobs, within the limits. */
export async function loadFiles(
  repo: Repository,
  entries: RawEntry[],
  patch: Patch | Promise<Patch> = NO_PATCH,
): Promise<FileChange[]> {
  const [{ omissions, texts }, sectionOf] = await Promise.all([readWithinLimits(repo, entries), patch]);
  return entries.map((entry, index) => {
    if (omissions[index]) return unreadFile(entry, omissions[index]);
    const section = sectionOf(entry);
    const hunks = section === undefined ? undefined : hunksIn(section);
    return fileChange(entry, texts.get(entry.oldId) ?? '', texts.get(entry.newId) ?? '', hunks);
  });
}

/** The text of the entries' blobs by id, and for each entry why it was not read. */
export async function readWithinLimits(
  repo: Repository,
  entries: (RawEntry & { diskBytes?: number })[],
): Promise<{ texts: Map<string, string>; omissions: FileChange['unread'][] }> {
  const sizes = await blobSizes(repo, entries.flatMap(blobIdsOf));
  const sizeOf = (id: string): number => sizes.get(id) ?? 0;
  const omissions = omissionsOf(
    entries.map((entry): Candidate => ({ ...entry, sizes: [entry.diskBytes ?? 0, ...blobIdsOf(entry).map(sizeOf)] })),
  );
  const wanted = entries.filter((_, index) => !omissions[index]).flatMap(blobIdsOf);
  return { omissions, texts: await readBlobs(repo, new Map(wanted.map((id) => [id, sizeOf(id)]))) };
}
