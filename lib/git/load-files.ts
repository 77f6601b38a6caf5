import { fileChange, unreadFile } from '../change/file-change.ts';
import type { FileChange, Omission } from '../change/types.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { isEdit, isRegularFile, type PatchSection, type RawEntry, sectionFor } from './diff-output.ts';
import { blobSizes, readBlobs } from './objects.ts';
import { isNullId, type Repository } from './repository.ts';

export function blobIdsOf(entry: RawEntry): string[] {
  return isRegularFile(entry.mode) ? [entry.oldId, entry.newId].filter((id) => !isNullId(id)) : [];
}

/** Reads both versions of each entry from its blobs, within the limits. */
export async function loadFiles(
  repo: Repository,
  entries: RawEntry[],
  patch: Promise<Map<string, PatchSection>>,
): Promise<FileChange[]> {
  const [sizes, sections] = await Promise.all([blobSizes(repo, entries.flatMap(blobIdsOf)), patch]);
  const admit = readingAllowance();
  const omissions = entries.map((entry) =>
    admit(
      entry,
      blobIdsOf(entry).map((id) => sizes.get(id) ?? 0),
    ),
  );
  const wanted = entries.filter((_, index) => !omissions[index]).flatMap(blobIdsOf);
  const texts = await readBlobs(repo, new Map(wanted.map((id) => [id, sizes.get(id) ?? 0])));
  return entries.map((entry, index) => {
    if (omissions[index]) return unreadFile(entry, omissions[index]);
    const hunks = isEdit(entry) ? sectionFor(entry, sections).hunks : undefined;
    return fileChange(entry, texts.get(entry.oldId) ?? '', texts.get(entry.newId) ?? '', hunks);
  });
}

/** Returns a function that says why a file may not be read, counting those that it lets through. */
export function readingAllowance(): (
  entry: Pick<RawEntry, 'mode' | 'status'>,
  sizes: number[],
) => Omission | undefined {
  let files = 0;
  let total = 0;
  return ({ mode, status }, sizes) => {
    if (!isRegularFile(mode)) return { state: 'excluded', reason: mode === '160000' ? 'submodule' : 'symbolic link' };
    const bytes = sizes.reduce((sum, size) => sum + size, 0);
    const limit = limitPassed(Math.max(0, ...sizes), total + bytes, files + 1);
    if (limit)
      return status === 'deleted' ? { state: 'excluded', reason: 'deleted' } : { state: 'skipped', reason: limit };
    files++;
    total += bytes;
    return undefined;
  };
}

function limitPassed(fileBytes: number, changeBytes: number, files: number): string | undefined {
  if (fileBytes > LIMITS.fileBytes) {
    return `over the limit of ${megabytes(LIMITS.fileBytes)} a file; add it to exclude_patterns or Git LFS`;
  }
  if (changeBytes > LIMITS.changeBytes) return `past the limit of ${megabytes(LIMITS.changeBytes)} a change; split it`;
  return files > LIMITS.files ? `past the limit of ${LIMITS.files} files a change; split it` : undefined;
}
