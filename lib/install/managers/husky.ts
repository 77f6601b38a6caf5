import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import activateHusky from 'husky';
import { UserError } from '../../errors.ts';
import { hasBlock, withoutBlocks } from '../blocks.ts';
import { type Edits, isExecutable, readRaw } from '../edits.ts';
import { ownHooksIn } from '../hook-files.ts';
import { withReview } from '../husky-script.ts';
import { dependsOn, lintStagedLine } from '../project.ts';
import { LAUNCHER, putLauncher } from '../shims.ts';
import { namesIn, posixPath, shown } from '../site.ts';
import type { HookName, Manager, Site } from '../types.ts';
import { git } from './git.ts';

const HOOKS: HookName[] = ['pre-commit', 'pre-push', 'commit-msg'];
/** Lies among husky's generated files where ocr-hooks turned husky on, and so may turn it off. */
const ACTIVATED = 'activated-by-ocr-hooks';

/** Lines in husky 9's scripts, which the team commits. */
export const husky: Manager = {
  name: 'husky',
  isUsed: (site) =>
    isPointedAt(site) ||
    (!site.hooksPath && site.projectDirs.some((dir) => existsSync(join(dir, '.husky')) || dependsOn(dir, 'husky'))),

  accept(site, hooks) {
    // husky overwrites core.hooksPath without looking.
    const silenced = isPointedAt(site) ? [] : ownHooksIn(site.hooksDir);
    if (silenced.length > 0) {
      throw new UserError(
        `Turning husky on would stop ${silenced.join(', ')} in ${shown(site, site.hooksDir)} from running. ` +
          `Move them to ${shown(site, folderOf(site))}, or pass \`--manager git\`.`,
      );
    }
    return hooks.filter((hook) => HOOKS.includes(hook));
  },

  async sync(site, hooks, edits) {
    const folder = folderOf(site);
    if (hooks.some((hook) => !isActive(site, hook))) await activate(site, folder, edits);
    putLauncher(site, join(folder, LAUNCHER), hooks.length > 0, edits);
    for (const hook of HOOKS) {
      const file = join(folder, hook);
      edits.put(file, hooks.includes(hook) ? scriptFor(site, hook) : withoutBlocks(readRaw(file)));
    }
    if (namesIn(folder).join() === '_' && existsSync(join(folder, '_', ACTIVATED))) {
      await site.repo.git(['config', '--unset', 'core.hooksPath'], { okExitCodes: [5] });
      rmSync(join(folder, '_'), { recursive: true });
    }
    edits.prune(folder);
  },

  launcherFor(site, hook) {
    const folder = folderOf(site);
    return isActive(site, hook) && hasBlock(readRaw(join(folder, hook))) ? join(folder, LAUNCHER) : undefined;
  },
};

function isPointedAt(site: Site): boolean {
  return !site.isShared && basename(site.hooksDir) === '_';
}

/** A new worktree has core.hooksPath but not the generated files, and git then runs no hook at all. */
function isActive(site: Site, hook: HookName): boolean {
  return isPointedAt(site) && isExecutable(join(site.hooksDir, hook)) && existsSync(join(site.hooksDir, 'h'));
}

function folderOf(site: Site): string {
  if (isPointedAt(site)) return dirname(site.hooksDir);
  const owner =
    site.projectDirs.find((dir) => existsSync(join(dir, '.husky'))) ??
    site.projectDirs.find((dir) => dependsOn(dir, 'husky'));
  return join(owner ?? site.repo.root, '.husky');
}

function scriptFor(site: Site, hook: HookName): string {
  const text = readRaw(join(folderOf(site), hook));
  return withReview(text, hook, hook === 'pre-commit' ? lintStagedLine(site, withoutBlocks(text) ?? '') : '');
}

async function activate(site: Site, folder: string, edits: Edits): Promise<void> {
  if (!site.isShared) await git.sync(site, [], edits);
  const cwd = process.cwd();
  // husky works only from the root, and returns its failures as text.
  process.chdir(site.repo.root);
  const failure = activateHusky(posixPath(relative(site.repo.root, folder)));
  process.chdir(cwd);
  if (failure) throw new UserError(`husky could not be turned on: ${failure}. Mend that, or pass \`--manager git\`.`);
  if (!isPointedAt(site)) edits.put(join(folder, '_', ACTIVATED), '');
}
