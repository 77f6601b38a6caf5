import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseDocument, stringify } from 'yaml';
import { TEAM_FOLDER } from '../../config/paths.ts';
import { UserError } from '../../errors.ts';
import { decode } from '../../text/decode.ts';
import { type Edits, readRaw } from '../edits.ts';
import { isGeneratedBy, ownHooksIn, runsThrough } from '../hook-files.ts';
import { putLauncher } from '../shims.ts';
import { isInside, namesIn, shown } from '../site.ts';
import { findTool, requireTool, runTool } from '../tools.ts';
import type { HookName, Manager, Site } from '../types.ts';
import { withItem, withoutItem } from '../yaml-list.ts';
import { git } from './git.ts';

const HOOKS: HookName[] = ['pre-commit', 'pre-push', 'commit-msg'];
const CONFIGS = ['yml', 'yaml', 'toml', 'json', 'jsonc'].flatMap((extension) =>
  ['lefthook', '.lefthook', '.config/lefthook'].map((stem) => `${stem}.${extension}`),
);
const JOBS = `${TEAM_FOLDER}/lefthook.yml`;
const LAUNCHER = `${TEAM_FOLDER}/lefthook.sh`;
const SCRIPT = 'ocr-hooks.sh';
const ITEM = { key: 'extends', value: JOBS };

/** A file of jobs that the team's config extends. They are scripts: lefthook skips a `run:` job on some pushes. */
export const lefthook: Manager = {
  name: 'lefthook',
  isUsed: (site) =>
    existsSync(configOf(site)) && (!!findTool(site, 'lefthook') || HOOKS.some((hook) => isActive(site, hook))),

  accept(site, hooks) {
    // lefthook would rename a hook of the person's and never run it again.
    const isOwn = (hook: HookName): boolean =>
      ownHooksIn(site.hooksDir).includes(hook) && !isGeneratedBy('lefthook', join(site.hooksDir, hook));
    const taken = hooks.filter((hook) => HOOKS.includes(hook) && !isOwn(hook));
    if (taken.some((hook) => !isActive(site, hook))) requireTool(site, 'lefthook');
    extendedConfig(site);
    return taken;
  },

  async sync(site, hooks, edits) {
    const { root } = site.repo;
    const isWanted = hooks.length > 0;
    const dropped = HOOKS.filter((hook) => !hooks.includes(hook) && existsSync(scriptOf(site, hook)));
    const jobs = hooks.map((hook) => [hook, { scripts: { [SCRIPT]: jobFor(hook) } }]);
    edits.put(join(root, JOBS), isWanted ? stringify(Object.fromEntries(jobs)) : undefined);
    putLauncher(site, join(root, LAUNCHER), isWanted, edits);
    for (const hook of HOOKS) {
      const script = scriptOf(site, hook);
      edits.put(script, hooks.includes(hook) ? `#!/bin/sh\nexec sh ${LAUNCHER} ${hook} "$@"\n` : undefined);
      // lefthook would set the bit itself, and so change a committed file.
      if (hooks.includes(hook)) edits.makeExecutable(script);
      edits.prune(dirname(script), dirname(dirname(script)));
    }
    edits.put(configOf(site), isWanted ? extendedConfig(site) : withoutItem(readRaw(configOf(site)), ITEM));
    if (dropped.length > 0) removeIdleHooks(site, dropped, edits);

    const inactive = hooks.filter((hook) => !isActive(site, hook));
    if (inactive.length === 0) return;
    await git.sync(site, [], edits);
    runTool(site, 'lefthook', ['install', ...inactive]);
  },

  launcherFor(site, hook) {
    const { root } = site.repo;
    const hasJob = readRaw(configOf(site))?.includes(JOBS) && readRaw(join(root, JOBS))?.includes(`${hook}:`);
    return hasJob && isActive(site, hook) && existsSync(scriptOf(site, hook)) ? join(root, LAUNCHER) : undefined;
  },
};

/** lefthook leaves a hook file behind when its last job goes, and the file complains once there is no config. */
function removeIdleHooks(site: Site, dropped: HookName[], edits: Edits): void {
  const hasConfig = existsSync(configOf(site));
  if (hasConfig && !findTool(site, 'lefthook')) return;
  const left = hasConfig ? parseDocument(runTool(site, 'lefthook', ['dump'])) : undefined;
  for (const name of left ? dropped.filter((hook) => !left.has(hook)) : namesIn(site.hooksDir)) {
    const file = join(site.hooksDir, name);
    if (isGeneratedBy('lefthook', file)) edits.put(file, undefined);
  }
}

function jobFor(hook: HookName): object {
  return hook === 'pre-push' ? { runner: 'sh', use_stdin: true } : { runner: 'sh' };
}

function isActive(site: Site, hook: HookName): boolean {
  return runsThrough('lefthook', join(site.hooksDir, hook));
}

function configOf({ repo }: Site): string {
  return (
    CONFIGS.map((name) => join(repo.root, name)).find((file) => existsSync(file)) ?? join(repo.root, 'lefthook.yml')
  );
}

function extendedConfig(site: Site): string {
  const file = configOf(site);
  const raw = readRaw(file);
  if (raw?.includes(JOBS)) return raw;
  if (/\.ya?ml$/.test(file)) return withItem(shown(site, file), raw, ITEM);
  throw new UserError(
    `ocr-hooks edits only YAML. Add "${JOBS}" to "extends" in ${shown(site, file)}, and install again.`,
  );
}

function scriptOf(site: Site, hook: HookName): string {
  const { root } = site.repo;
  const text = existsSync(configOf(site)) ? decode(readFileSync(configOf(site))) : '';
  const named = parseDocument(text).get('source_dir') ?? /^source_dir\s*=\s*["'](.+)["']/m.exec(text)?.[1];
  const folder = resolve(root, typeof named === 'string' ? named : '.lefthook');
  // A cloned config must not choose where outside the repository a file is written.
  return join(isInside(folder, root) ? folder : join(root, '.lefthook'), hook, SCRIPT);
}
