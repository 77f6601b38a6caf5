import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TEAM_FOLDER } from '../../config/paths.ts';
import { UserError } from '../../errors.ts';
import { readRaw } from '../edits.ts';
import { runsThrough } from '../hook-files.ts';
import { putLauncher } from '../shims.ts';
import { findTool, requireTool, runTool } from '../tools.ts';
import type { Manager, Site } from '../types.ts';
import { withItem, withoutItem } from '../yaml-list.ts';

const CONFIG = '.pre-commit-config.yaml';
const LAUNCHER = `${TEAM_FOLDER}/pre-commit.sh`;
const LISTED = /^[^#\n]*\bid"?: *["']?ocr-hooks(?![\w-])/m;
const HOOK = {
  id: 'ocr-hooks',
  name: 'ocr-hooks',
  entry: `sh ${LAUNCHER} pre-commit`,
  language: 'system',
  stages: ['pre-commit'],
  pass_filenames: false,
  always_run: true,
  // The framework hides the output of a hook that passes, and with it all advice.
  verbose: true,
};
const ITEM = { key: 'repos', value: { repo: 'local', hooks: [HOOK] } };

/** An entry in the framework's config. Pushes stay with plain git: the framework shows its hooks only one ref. */
export const preCommit: Manager = {
  name: 'pre-commit',
  isUsed: (site) =>
    existsSync(configOf(site)) && (isActive(site) || (!site.hooksPath && !!findTool(site, 'pre-commit'))),

  accept(site, hooks) {
    if (!isActive(site)) {
      requireTool(site, 'pre-commit');
      if (site.hooksPath) {
        throw new UserError(
          'pre-commit does not install while core.hooksPath is set. Unset it, or pass `--manager git`.',
        );
      }
    }
    listedConfig(site);
    return hooks.filter((hook) => hook === 'pre-commit');
  },

  async sync(site, hooks, edits) {
    const isWanted = hooks.length > 0;
    const config = isWanted ? listedConfig(site) : withoutItem(readRaw(configOf(site)), ITEM);
    putLauncher(site, join(site.repo.root, LAUNCHER), config?.includes(LAUNCHER) ?? false, edits);
    // Without any config the framework's hook would fail every commit.
    if (config === undefined && existsSync(configOf(site)) && isActive(site))
      runTool(site, 'pre-commit', ['uninstall']);
    edits.put(configOf(site), config);
    if (isWanted && !isActive(site)) runTool(site, 'pre-commit', ['install', '--hook-type', 'pre-commit']);
    if (config && edits.changed.has(configOf(site))) {
      edits.notes.push(`Run \`git add ${CONFIG}\`: pre-commit refuses a commit while its config is unstaged.`);
    }
  },

  launcherFor(site, hook) {
    const config = readRaw(configOf(site)) ?? '';
    if (hook !== 'pre-commit' || !isActive(site) || !LISTED.test(config)) return undefined;
    // An entry that names this package's repository brings its own runtime, and the framework reports its absence.
    return config.includes(LAUNCHER) ? join(site.repo.root, LAUNCHER) : configOf(site);
  },
};

function configOf({ repo }: Site): string {
  return join(repo.root, CONFIG);
}

function isActive(site: Site): boolean {
  return runsThrough('pre-commit', join(site.hooksDir, 'pre-commit'));
}

function listedConfig(site: Site): string {
  const raw = readRaw(configOf(site));
  return raw !== undefined && LISTED.test(raw) ? raw : withItem(CONFIG, raw, ITEM);
}
