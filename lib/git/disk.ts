import { createReadStream, lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decode, SAMPLE_LENGTH } from '../text/decode.ts';
import type { Repository } from './repository.ts';

/** Undefined also where a folder on the way has become a file, or may not be entered. */
export function statOnDisk(repo: Repository, path: string): Stats | undefined {
  try {
    return lstatSync(join(repo.root, path));
  } catch {
    return undefined;
  }
}

export function sizeOnDisk(repo: Repository, path: string): number {
  return statOnDisk(repo, path)?.size ?? 0;
}

export function readFromDisk(repo: Repository, path: string): string {
  // Git lists a pipe that has replaced a tracked file as an edit, and reading it would never end.
  if (statOnDisk(repo, path)?.isFile() === false) throw new Error('it is not a regular file');
  return decode(readFileSync(join(repo.root, path)));
}

export async function sampleFromDisk(repo: Repository, path: string): Promise<string> {
  return decode(await buffer(createReadStream(join(repo.root, path), { end: SAMPLE_LENGTH })));
}
