import { join } from 'node:path';
import { UserError } from '../../errors.ts';
import { aroundBlocks, block, hasBlock } from '../blocks.ts';
import { type Edits, isExecutable, isPresent, readRaw } from '../edits.ts';
import { EARLIER, isGeneratedBy } from '../hook-files.ts';
import { LAUNCHER, putLauncher, shimLines, shipped } from '../shims.ts';
import { shown } from '../site.ts';
import { HOOK_NAMES, type HookName, type Manager, type Site } from '../types.ts';

const SHEBANG = '#!/bin/sh\n';
const CHAIN = 'ocr-hooks-chain.sh';

/** Files in git's hooks folder. A hook that is already there is renamed, and runs first. */
export const git: Manager = {
  name: 'git',
  isUsed: () => true,
  accept: (_site, hooks) => hooks,

  async sync(site, hooks, edits) {
    const folder = site.hooksDir;
    if (hooks.length > 0) putLauncher(site, join(folder, LAUNCHER), true, edits);
    for (const hook of HOOK_NAMES) (hooks.includes(hook) ? add : remove)(site, hook, edits);
    const isChained = hooks.some((hook) => isPresent(join(folder, hook + EARLIER)));
    edits.put(join(folder, CHAIN), isChained ? shipped(CHAIN) : undefined);
    if (hooks.length === 0) putLauncher(site, join(folder, LAUNCHER), false, edits);
  },

  launcherFor(site, hook) {
    const slot = slotOf(site, hook);
    const runs = isExecutable(join(site.hooksDir, hook)) && isExecutable(slot) && hasBlock(readRaw(slot));
    return runs ? join(site.hooksDir, LAUNCHER) : undefined;
  },
};

/** The pre-commit framework owns its hook files, and runs `<hook>.legacy` with git's arguments and stdin. */
function slotOf(site: Site, hook: HookName): string {
  const file = join(site.hooksDir, hook);
  return isGeneratedBy('pre-commit', file) ? `${file}.legacy` : file;
}

function add(site: Site, hook: HookName, edits: Edits): void {
  const slot = slotOf(site, hook);
  const earlier = join(site.hooksDir, hook + EARLIER);
  if (isPresent(slot) && !hasBlock(readRaw(slot))) {
    if (isPresent(earlier) && readRaw(earlier) !== readRaw(slot)) throw twoHooks(site, slot, earlier);
    edits.move(slot, earlier);
  }
  const chain = isPresent(earlier) ? `. "$(dirname "$0")/${CHAIN}"\n` : '';
  const [before, after] = aroundBlocks(readRaw(slot) ?? SHEBANG);
  edits.put(slot, before + block(chain + shimLines(hook), before) + after);
  edits.makeExecutable(slot);
}

function remove(site: Site, hook: HookName, edits: Edits): void {
  const earlier = join(site.hooksDir, hook + EARLIER);
  // The pre-commit framework and lefthook move a hook that they find to these names.
  for (const file of ['', '.legacy', '.old'].map((suffix) => join(site.hooksDir, hook + suffix))) {
    const text = readRaw(file);
    if (!hasBlock(text)) continue;
    const rest = aroundBlocks(text).join('');
    edits.put(file, rest === SHEBANG ? undefined : rest);
    if (!isPresent(file) && isPresent(earlier)) edits.move(earlier, file);
  }
  if (isPresent(earlier)) edits.notes.push(twoHooks(site, slotOf(site, hook), earlier).message);
}

function twoHooks(site: Site, current: string, earlier: string): UserError {
  const [kept, older] = [current, earlier].map((file) => shown(site, file));
  return new UserError(`${kept} changed after ocr-hooks moved your hook to ${older}. Merge the two into ${kept}.`);
}
