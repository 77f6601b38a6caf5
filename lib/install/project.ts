import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../text/decode.ts';
import { quoted } from './shims.ts';
import { namesIn, shown } from './site.ts';
import type { Site } from './types.ts';

interface Manifest {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  scripts?: Record<string, string>;
  'lint-staged'?: unknown;
}

export function dependsOn(folder: string, name: string): boolean {
  const { dependencies, devDependencies } = manifestIn(folder);
  return name in { ...dependencies, ...devDependencies };
}

/** The line that runs lint-staged, where the project has it set up and `script` does not run it already. */
export function lintStagedLine(site: Site, script: string): string {
  const folder = site.projectDirs.find((dir) => dependsOn(dir, 'lint-staged'));
  if (!folder || !site.projectDirs.some(hasLintStagedConfig)) return '';
  const callers = Object.entries(manifestIn(folder).scripts ?? {}).filter(([, line]) => line.includes('lint-staged'));
  if (['lint-staged', ...callers.map(([name]) => name)].some((name) => script.includes(name))) return '';
  // husky puts the root's node_modules/.bin on PATH.
  if (folder === site.repo.root) return 'lint-staged\n';
  return `(cd ${quoted(`./${shown(site, folder)}`)} && node_modules/.bin/lint-staged)\n`;
}

function hasLintStagedConfig(folder: string): boolean {
  const isConfig = (name: string): boolean => /^(\.lintstagedrc|lint-staged\.config\.)/.test(name);
  return 'lint-staged' in manifestIn(folder) || namesIn(folder).some(isConfig);
}

/** A missing or broken package.json only means that nothing is known of the project. */
function manifestIn(folder: string): Manifest {
  try {
    return { ...JSON.parse(decode(readFileSync(join(folder, 'package.json')))) };
  } catch {
    return {};
  }
}
