import { posix } from 'node:path';
import type { CheckContext, Match } from '../types.ts';

/** The rule's paths say which files these are. One that is in the repository already was someone's choice. */
export function secretFile({ file }: CheckContext): Match[] {
  const isNew = file.status === 'added' || posix.basename(file.oldPath) !== posix.basename(file.path);
  return isNew ? [{ startLine: 1, endLine: 1, wholeFile: true }] : [];
}
