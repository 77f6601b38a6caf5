import { readFileSync, statSync } from 'node:fs';
import { messageOf, UserError } from '../errors.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { decode } from '../text/decode.ts';

export function readTextFile(file: string, shownAs: string = file): string {
  try {
    // A link in a cloned repository may lead to a device or a pipe, which would be read for ever.
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > LIMITS.fileBytes) throw new Error(`it is over ${megabytes(LIMITS.fileBytes)}`);
    return decode(readFileSync(file));
  } catch (error) {
    throw new UserError(`${shownAs} cannot be read: ${messageOf(error)}. Check its path and permissions.`);
  }
}
