import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { personalStateDir, TEAM_FOLDER } from '../config/paths.ts';
import type { Config } from '../config/types.ts';
import { UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { Edits } from './edits.ts';
import { git } from './managers/git.ts';
import { husky } from './managers/husky.ts';
import { MANAGERS } from './managers/index.ts';
import { forgetRuntime, recordRuntime } from './runtime.ts';
import { LAUNCHER } from './shims.ts';
import { locateSite } from './site.ts';
import type { HookName, Manager, Site } from './types.ts';

export interface InstallOptions {
  /** Found from the repository when absent. */
  manager?: string;
  /** Allows a change to a hooks folder that other repositories use too. */
  global?: boolean;
}

export function wantedHooks({ merged }: Config): HookName[] {
  const hooks: HookName[] = ['pre-commit', 'pre-push'];
  if (merged.commit_trailer) hooks.push('commit-msg');
  if (merged.review_ahead) hooks.push('post-index-change');
  return hooks;
}

/** Can be run any number of times; it also removes the hooks that the config no longer asks for. */
export async function installHooks(repo: Repository, config: Config, options: InstallOptions = {}): Promise<Edits> {
  const site = await locateSite(repo);
  const manager = chooseManager(site, options);
  const wanted = wantedHooks(config);
  const taken = manager.accept(site, wanted);
  return editing(repo, async (edits) => {
    for (const other of MANAGERS) if (other !== manager && other !== git) await other.sync(site, [], edits);
    if (manager !== git) await manager.sync(site, taken, edits);
    // A manager may have moved git's hooks folder.
    const settled = await locateSite(repo);
    recordRuntime(settled);
    await git.sync(settled, manager === git ? taken : wanted.filter((hook) => !taken.includes(hook)), edits);
  });
}

export async function uninstallHooks(repo: Repository, options: InstallOptions = {}): Promise<Edits> {
  const site = await locateSite(repo);
  const isInShared = site.isShared && existsSync(join(site.hooksDir, LAUNCHER));
  if (isInShared && !options.global) throw sharedFolder(site, 'Pass `--global` to remove the hooks from all of them.');
  return editing(repo, async (edits) => {
    // Hooks from before core.hooksPath was set would come back to life when it is unset.
    for (const hooksDir of new Set([site.hooksDir, join(repo.commonDir, 'hooks')])) {
      if (existsSync(join(hooksDir, LAUNCHER))) await git.sync({ ...site, hooksDir }, [], edits);
    }
    for (const manager of MANAGERS) if (manager !== git) await manager.sync(site, [], edits);
    forgetRuntime(repo.stateDir);
    if (isInShared) forgetRuntime(personalStateDir());
  });
}

function chooseManager(site: Site, { manager: name, global }: InstallOptions): Manager {
  if (existsSync(site.hooksDir) && !statSync(site.hooksDir).isDirectory()) {
    throw new UserError(`Git runs no hooks here, since ${site.hooksDir} is not a folder. Unset core.hooksPath.`);
  }
  if (global && !site.isShared) {
    throw new UserError(
      '`--global` needs a shared hooks folder. Name one with `git config --global core.hooksPath DIR`.',
    );
  }
  if (global && !name) return git;
  const manager = MANAGERS.find((known) => (name ? known.name === name : known.isUsed(site)));
  if (!manager) {
    const names = MANAGERS.map((known) => known.name).join(', ');
    throw new UserError(`There is no hook manager "${name}". Choose one of ${names}.`);
  }
  if (manager !== husky && site.hooksPath && husky.isUsed(site)) {
    throw new UserError(
      'husky runs the hooks here. Pass `--manager husky`, or run `git config --unset core.hooksPath`.',
    );
  }
  if (manager !== husky && site.isShared && !global) {
    const alone = 'run `git config core.hooksPath .git/hooks` to give this one its own';
    throw sharedFolder(site, `Pass \`--global\` to install for all of them, or ${alone}.`);
  }
  return manager;
}

function sharedFolder({ hooksDir, hooksPath }: Site, remedy: string): UserError {
  const cause = hooksPath ? ` (core.hooksPath in the ${hooksPath.scope} config)` : '';
  return new UserError(`Git runs hooks from ${hooksDir}${cause}, which other repositories may share. ${remedy}`);
}

async function editing(repo: Repository, change: (edits: Edits) => Promise<void>): Promise<Edits> {
  const edits = new Edits();
  try {
    await change(edits);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new UserError(`The hooks could not be changed: ${error.message}. Mend that, and run the command again.`);
  }
  edits.prune(join(repo.root, TEAM_FOLDER));
  return edits;
}
