import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../lib/errors.ts';
import type { Case } from './cases.ts';

/** The same commit on every machine, whatever the person's git config or the calling hook has set. */
export const GIT_ENVIRONMENT: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  ...identity('AUTHOR'),
  ...identity('COMMITTER'),
};

/**
 * Makes `folder` a repository with one commit, which holds the case's whole base tree, and with the case staged.
 * The fix's message and the direction of history would give the label away, so no ref leads to them.
 * Objects are borrowed from the clone and no file is checked out.
 */
export function rebuildCase({ base, head, paths }: Case, clone: string, folder: string): void {
  const objects = git(clone, 'rev-parse', '--path-format=absolute', '--git-path', 'objects');
  mkdirSync(folder, { recursive: true });
  git(folder, 'init', '--quiet', '--template=', '--initial-branch=main');
  writeFileSync(join(folder, '.git', 'objects', 'info', 'alternates'), `${objects}\n`);
  git(folder, 'update-ref', 'HEAD', git(folder, 'commit-tree', '-m', 'Start', `${base}^{tree}`));
  git(folder, 'read-tree', 'HEAD');
  git(folder, '--literal-pathspecs', 'reset', '--quiet', `${head}^{tree}`, '--', ...paths);
}

/** For a reviewer that cannot read the index: commits and checks out what is staged, and returns the commit. */
export function commitStaged(folder: string): string {
  git(folder, 'commit', '--quiet', '--message=Change');
  git(folder, 'checkout-index', '--all', '--index');
  return git(folder, 'rev-parse', 'HEAD');
}

function git(folder: string, ...args: string[]): string {
  try {
    const options = { env: GIT_ENVIRONMENT, encoding: 'utf8', stdio: 'pipe' } as const;
    return execFileSync('git', ['-C', folder, ...args], options).trim();
  } catch (error) {
    const said = `${(error as { stderr?: string }).stderr ?? error}`.trim();
    throw new UserError(`git ${args.join(' ')} failed: ${said}\nCheck that the clone has its whole history.`);
  }
}

function identity(role: string): NodeJS.ProcessEnv {
  return {
    [`GIT_${role}_NAME`]: 'Benchmark',
    [`GIT_${role}_EMAIL`]: 'benchmark@example.com',
    [`GIT_${role}_DATE`]: '2020-01-01T00:00:00Z',
  };
}
