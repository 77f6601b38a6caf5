import { homedir } from 'node:os';
import { join } from 'node:path';

/** Holds what the demo and the tests download. It may be deleted at any time. */
export function cachePath(...names: string[]): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ocr-hooks', ...names);
}
