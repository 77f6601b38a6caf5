import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { programPath } from '../package-root.ts';

/** How the person can run this program. */
export interface OwnCommand {
  name: string;
  /** A shell command that makes `name` work, for a copy that only the hooks know of. */
  alias?: string;
}

export function findOwnCommand(): OwnCommand {
  const holdsIt = (folder: string): boolean => existsSync(join(folder, 'ocr-hooks'));
  // Without a local copy, npx would download whatever has this name.
  if (holdsIt(join('node_modules', '.bin'))) return { name: 'npx ocr-hooks' };
  // npm, npx and husky add such folders to our PATH, but the person's shell lacks them.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !/node_modules.\.bin.?$/.test(folder));
  if (folders.filter(Boolean).some(holdsIt)) return { name: 'ocr-hooks' };
  const command = `node ${shellWord(programPath)}`;
  return { name: 'ocr-hooks', alias: `alias ocr-hooks=${shellWord(command)}` };
}

function shellWord(text: string): string {
  return /^[\w@./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
