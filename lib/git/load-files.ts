import { Allowance, bytesOf, inReadingOrder, isOversized, omissionByMode, type Sized } from '../change/allowance.ts';
import { binaryFile, fileChange, unreadFile } from '../change/file-change.ts';
import type { FileChange } from '../change/types.ts';
import { messageOf } from '../errors.ts';
import { letSignalsThrough } from '../signals.ts';
import { isBinary } from '../text/decode.ts';
import { isRegularFile, type RawEntry } from './diff-output.ts';
import { readFromDisk, sampleFromDisk, sizeOnDisk } from './disk.ts';
import { batchesByBytes, blobSizes, readBlobs, readFewBlobs, sampleBlob } from './objects.ts';
import { hunksIn, NO_PATCH, type Patch } from './patch-output.ts';
import { isNullId, type Repository } from './repository.ts';

type SizedEntry = RawEntry & Sized & { position: number };

export function blobIdsOf(entry: RawEntry): string[] {
  return isRegularFile(entry.mode) ? [entry.oldId, entry.newId].filter((id) => !isNullId(id)) : [];
}

/** Reads both versions of each entry, within the limits. Every entry comes back, with its text or a reason. */
export async function loadFiles(
  repo: Repository,
  entries: RawEntry[],
  patch: Patch | Promise<Patch> = NO_PATCH,
): Promise<FileChange[]> {
  const ids = entries.flatMap(blobIdsOf);
  const [few, sectionOf] = await Promise.all([readFewBlobs(repo, ids), patch]);
  const sizes = few?.sizes ?? (await blobSizes(repo, ids));
  const sizeOf = (id: string): number => sizes.get(id) ?? 0;
  const sized = entries.map((entry, position): SizedEntry => {
    const onDisk = isOnDisk(entry) ? [sizeOnDisk(repo, entry.path)] : [];
    return { ...entry, position, sizes: [...blobIdsOf(entry).map(sizeOf), ...onDisk] };
  });

  const files = new Array<FileChange>(entries.length);
  const allowance = new Allowance();
  for (const batch of batchesByBytes(inReadingOrder(sized), bytesOf)) {
    const admitted: SizedEntry[] = [];
    for (const entry of batch) {
      const omission = omissionByMode(entry.mode) ?? allowance.take(entry);
      if (!omission) admitted.push(entry);
      else files[entry.position] = (await isLargeBinary(repo, entry)) ? binaryFile(entry) : unreadFile(entry, omission);
    }
    const texts =
      few?.texts ?? (await readBlobs(repo, new Map(admitted.flatMap(blobIdsOf).map((id) => [id, sizeOf(id)]))));
    for (const entry of admitted) {
      const file = assemble(repo, entry, texts, sectionOf(entry));
      if (file.unread) allowance.giveBack(entry);
      files[entry.position] = file;
      await letSignalsThrough();
    }
  }
  return files;
}

/** Git gives no id for content that is only in the working tree. */
function isOnDisk(entry: RawEntry): boolean {
  return entry.status !== 'deleted' && isRegularFile(entry.mode) && isNullId(entry.newId);
}

/** A video is no gap in the review, however large. */
async function isLargeBinary(repo: Repository, entry: SizedEntry): Promise<boolean> {
  if (entry.status === 'deleted' || !isOversized(entry)) return false;
  const sample = isOnDisk(entry) ? sampleFromDisk(repo, entry.path) : sampleBlob(repo, entry.newId);
  return sample.then(isBinary, () => false);
}

function assemble(repo: Repository, entry: RawEntry, texts: Map<string, string>, section?: string): FileChange {
  let newText = texts.get(entry.newId) ?? '';
  try {
    if (isOnDisk(entry)) newText = readFromDisk(repo, entry.path);
  } catch (error) {
    return unreadFile(entry, { state: 'skipped', reason: `could not be read: ${messageOf(error)}` });
  }
  return fileChange(entry, texts.get(entry.oldId) ?? '', newText, section === undefined ? undefined : hunksIn(section));
}
