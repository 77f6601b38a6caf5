import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readTextFile } from '../config/text-file.ts';
import type { CheckContext } from '../rules/types.ts';

export async function readVersioned(path: string, { change }: CheckContext): Promise<string | undefined> {
  return (await change.snapshot.read([path])).get(path);
}

/** A file that the config names under `key`. Like the config itself, it need not be committed yet. */
export async function readNamedFile(key: string, name: string, context: CheckContext): Promise<string> {
  const path = posix.normalize(name);
  if (/^(\.\.|\/)/.test(path)) throw new Error(`${key}: ${name} is outside the repository; give a path from its root`);
  const text = await readVersioned(path, context);
  if (text !== undefined) return text;
  const onDisk = context.root && join(context.root, path);
  if (onDisk && existsSync(onDisk)) return readTextFile(onDisk, path);
  throw new Error(`${key}: ${name} does not exist; give a path from the repository's root`);
}
