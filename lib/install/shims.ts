import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { packageRoot } from '../package-root.ts';
import { type Edits, readRaw } from './edits.ts';
import { isInside, posixPath } from './site.ts';
import type { HookName, Site } from './types.ts';

/** The script that finds node and the runtime. Every hook calls a copy of it. */
export const LAUNCHER = 'ocr-hooks.sh';
const DEPENDENCY = join('node_modules', 'ocr-hooks');

export function shipped(name: string): string {
  return readFileSync(join(packageRoot, 'hooks', name), 'latin1');
}

/** The lines that run one hook through the launcher beside it. */
export function shimLines(hook: HookName): string {
  return shipped(hook).replace(/^#!.*\n/, '');
}

/** `text` as one word of sh, in the form that `readRaw` gives. */
export function quoted(text: string): string {
  return Buffer.from(`'${text.replaceAll("'", `'\\''`)}'`).toString('latin1');
}

export function putLauncher(site: Site, file: string, isWanted: boolean, edits: Edits): void {
  edits.put(file, isWanted ? launcherText(site, file) : undefined);
}

/** The project's own copy of ocr-hooks that this launcher looks for, relative to the root. */
export function packageOf(launcher: string): string {
  const text = Buffer.from(readRaw(launcher) ?? '', 'latin1').toString();
  return /^package='(.*)'\r?$/m.exec(text)?.[1]?.replaceAll(`'\\''`, "'") ?? '';
}

/** The link in node_modules, not where it leads: pnpm's target changes with each version. */
export function projectPackage({ repo, projectDirs }: Site): string | undefined {
  if (relative(repo.root, packageRoot) === '') return repo.root;
  const [owner = ''] = packageRoot.split(`${sep}node_modules${sep}`);
  const folders = isInside(owner, repo.root) ? [...projectDirs, owner] : projectDirs;
  return folders.map((folder) => join(folder, DEPENDENCY)).find(hasRuntime);
}

export function hasRuntime(folder: string): boolean {
  return existsSync(join(folder, 'bin', 'ocr-hooks.js'));
}

function launcherText(site: Site, file: string): string {
  // A hook that every repository runs must never run a program that one of them brings.
  const found = site.isShared && dirname(file) === site.hooksDir ? undefined : projectPackage(site);
  // A teammate who has not installed the dependencies leaves the committed path as it is.
  const path = found ? posixPath(relative(site.repo.root, found)) || '.' : packageOf(file);
  if (path === '.' && dirname(file) === join(site.repo.root, '.husky')) return `package='.'\n. hooks/${LAUNCHER}\n`;
  return shipped(LAUNCHER).replace(/^package=.*/m, () => `package=${quoted(path)}`);
}
