import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { linesIn } from '../change/lines.ts';
import type { Repository } from '../git/repository.ts';
import type { Fix } from './apply.ts';
import { type Draft, linesOf } from './draft.ts';
import { replaceLines } from './replace-lines.ts';

const NAME = '.env.example';

/** process.env.X, os.environ["X"], os.Getenv("X"), env::var("X"), ENV["X"], ${X} and their like. */
const READS_VARIABLE = /(?:(?:env|environ|environ\.get|env\.fetch|env::var|EnvironmentVariable)[.([]["']?|\$\{)(\w+)/gi;

/** The environment variables that the code reads after the fix, and did not before. */
export function newVariables(fix: Fix): string[] {
  const namesIn = (text: string): string[] => Array.from(text.matchAll(READS_VARIABLE), ([, name = '']) => name);
  const known = namesIn(linesIn(fix.file.after, fix).join('\n'));
  return namesIn(fix.suggestion).filter((name) => name === name.toUpperCase() && !known.includes(name));
}

/** The nearest one above the file, since each package of a monorepo has its own; else the root's. */
export function examplePathFor(path: string, repo: Repository): string {
  const folder = posix.dirname(path);
  const example = posix.join(folder, NAME);
  return folder === '.' || existsSync(join(repo.root, example)) ? example : examplePathFor(folder, repo);
}

export async function declareVariable(draft: Draft, name: string, staged: boolean, repo: Repository): Promise<void> {
  // An untracked file that is already there may hold anything, so it is never staged.
  if (staged && !draft.index && !draft.disk.original && !(await isIgnored(draft.path, repo))) {
    draft.index = { mode: '100644', edited: Buffer.alloc(0) };
  }
  for (const version of staged && draft.index ? [draft.disk, draft.index] : [draft.disk]) {
    const lines = linesOf(version.edited);
    if (lines.some((line) => new RegExp(`^\\s*(export\\s+)?${name}\\s*=`).test(line))) continue;
    version.edited = replaceLines(version.edited, { startLine: lines.length + 1, endLine: lines.length }, [`${name}=`]);
  }
}

/** For a path with no file yet. `check-ignore` refuses to run with literal pathspecs, which the gateway forces. */
async function isIgnored(path: string, repo: Repository): Promise<boolean> {
  const matches = await repo.git(['--no-literal-pathspecs', 'check-ignore', '--', path], { okExitCodes: [1] });
  return matches.length > 0;
}
