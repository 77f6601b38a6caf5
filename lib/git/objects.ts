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
  return new Map(
    ids.map((id, index) => {
      const size = objects[index]?.size;
      if (size === undefined) throw new UserError(`Git object ${id} is missing. Run \`git fetch\`, then \`git fsck\`.`);
      return [id, size];
    }),
  );
}

/** The text of each blob in `sizes`; of a binary, only enough to know it for one. */
export async function readBlobs(repo: Repository, sizes: Map<string, number>): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const batch of batchesByBytes([...sizes], ([, size]) => size)) {
    const output = await repo.git(['cat-file', '--batch'], { input: batch.map(([id]) => `${id}\n`).join('') });
    let offset = 0;
    for (const [id, size] of batch) {
      const start = output.indexOf('\n', offset) + 1;
      const sample = decode(output.subarray(start, start + Math.min(size, SAMPLE_LENGTH)));
      const isEnough = size <= SAMPLE_LENGTH || isBinary(sample);
      texts.set(id, isEnough ? sample : decode(output.subarray(start, start + size)));
      offset = start + size + 1;
    }
  }
  return texts;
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
