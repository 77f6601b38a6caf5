import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isCredentialFile } from '../change/file-kind.ts';
import { UserError } from '../errors.ts';
import { shownPath } from './paths.ts';
import { readTextFile } from './text-file.ts';

/**
 * A file that a config names, from the working tree, or undefined if it is not there.
 * The config may have come with a clone, so no path or link may lead to the person's other files.
 */
export function readRepoFile(root: string, path: string): string | undefined {
  const file = join(root, path);
  if (!existsSync(file)) return undefined;
  const real = shownPath(realpathSync(root), realpathSync(file));
  if (isAbsolute(real) || /^\.\.(\/|$)|(^|\/)\.git(\/|$)/i.test(real)) {
    throw new UserError(`${path} leads outside the repository's own files. Name a file inside it.`);
  }
  if (isCredentialFile(real)) throw new UserError(`${path} is a file of credentials. Name another.`);
  return readTextFile(file, path);
}
