import { UserError } from '../errors.ts';
import { decode, isBinary, SAMPLE_LENGTH } from '../text/decode.ts';
import type { Repository } from './repository.ts';

export interface GitObject {
  id: string;
  type: string;
  size: number;
}

/** Bounds what git's output holds in memory at once. */
const BATCH_BYTES = 16 * 1024 * 1024;
const FEW = { blobs: 40, bytes: 1024 * 1024 };

/** Looks up ids or revisions. They travel on stdin, so none can be taken for an option. */
export async function describeObjects(repo: Repository, names: string[]): Promise<(GitObject | undefined)[]> {
  if (names.length === 0) return [];
  const input = names.map((name) => `${name.replace(/[\r\n]/g, ' ')}\n`).join('');
  return (await repo.gitLines(['cat-file', '--batch-check'], { input })).map((line) => {
    const [, id, type = '', size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(line) ?? [];
    return id ? { id, type, size: Number(size) } : undefined;
  });
}

export async function blobSizes(repo: Repository, ids: string[]): Promise<Map<string, number>> {
  const objects = await describeObjects(repo, ids);
  return new Map(ids.map((id, index) => [id, objects[index]?.size ?? throwMissing(id)]));
}

/** The text of each blob in `sizes`; of a binary, only enough to know it for one. */
export async function readBlobs(repo: Repository, sizes: Map<string, number>): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const batch of batchesByBytes([...sizes], ([, size]) => size)) {
    const ids = batch.map(([id]) => id);
    const blobs = await fetchBlobs(repo, ids);
    for (const id of ids) texts.set(id, textOf(blobs.get(id) ?? throwMissing(id)));
  }
  return texts;
}

/** A usual commit's blobs, read without first asking for their sizes. Undefined if they are too many or too large. */
export async function readFewBlobs(
  repo: Repository,
  ids: string[],
): Promise<{ sizes: Map<string, number>; texts: Map<string, string> } | undefined> {
  if (ids.length === 0 || ids.length > FEW.blobs) return undefined;
  const blobs = await fetchBlobs(repo, ids, FEW.bytes);
  if (!ids.every((id) => blobs.has(id))) return undefined;
  const mapped = <T>(read: (blob: Buffer) => T): Map<string, T> =>
    new Map(Array.from(blobs, ([id, blob]) => [id, read(blob)]));
  return { sizes: mapped((blob) => blob.length), texts: mapped(textOf) };
}

/** The blobs up to the first that is missing or cut short. */
async function fetchBlobs(repo: Repository, ids: string[], maxBytes?: number): Promise<Map<string, Buffer>> {
  const output = await repo.git(['cat-file', '--batch'], { input: ids.map((id) => `${id}\n`).join(''), maxBytes });
  const blobs = new Map<string, Buffer>();
  let offset = 0;
  for (const id of ids) {
    const start = output.indexOf('\n', offset) + 1;
    const end = start + Number(/ (\d+)\n$/.exec(output.toString('latin1', offset, start))?.[1]);
    if (!(end < output.length)) break;
    blobs.set(id, output.subarray(start, end));
    offset = end + 1;
  }
  return blobs;
}

function textOf(blob: Buffer): string {
  const sample = decode(blob.subarray(0, SAMPLE_LENGTH));
  return blob.length <= SAMPLE_LENGTH || isBinary(sample) ? sample : decode(blob);
}

function throwMissing(id: string): never {
  throw new UserError(`Git object ${id} is missing. Run \`git fetch\`, then \`git fsck\`.`);
}

/** The start of a blob too large to read. */
export async function sampleBlob(repo: Repository, id: string): Promise<string> {
  return decode(await repo.git(['cat-file', 'blob', id], { maxBytes: SAMPLE_LENGTH }));
}

export function batchesByBytes<T>(items: T[], sizeOf: (item: T) => number): T[][] {
  const batches: T[][] = [];
  let bytes = Infinity;
  for (const item of items) {
    bytes += sizeOf(item);
    if (bytes > BATCH_BYTES) {
      batches.push([]);
      bytes = sizeOf(item);
    }
    batches.at(-1)?.push(item);
  }
  return batches;
}
