import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Repository } from '../git/repository.ts';
import type { Site } from './types.ts';

export async function locateSite(repo: Repository): Promise<Site> {
  const [[folder = ''], [setting]] = await Promise.all([
    repo.gitLines(['rev-parse', '--git-path', 'hooks']),
    repo.gitLines(['config', '--show-scope', '--get', 'core.hooksPath'], { okExitCodes: [1] }),
  ]);
  const [scope = '', value = ''] = setting?.split('\t') ?? [];
  const hooksDir = resolve(repo.root, folder);
  const mainRoot = basename(repo.commonDir) === '.git' ? dirname(repo.commonDir) : repo.root;
  const target = existsSync(hooksDir) ? realpathSync(hooksDir) : hooksDir;
  const isOwn = [repo.root, mainRoot, repo.commonDir].some((own) => isInside(target, realpathSync(own)));
  // A repository of dotfiles holds the global hooks folder without owning it.
  const isGlobal = ['global', 'system'].includes(scope) && (isAbsolute(value) || value.startsWith('~'));
  return {
    repo,
    hooksDir,
    hooksPath: setting ? { value, scope } : undefined,
    isShared: isGlobal || !isOwn,
    projectDirs: foldersUpTo(repo.root, process.cwd()),
  };
}

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** As sh reads it, on every platform. */
export function posixPath(path: string): string {
  return path.split(sep).join('/');
}

/** A path for a message: from the root where it lies inside. */
export function shown({ repo }: Pick<Site, 'repo'>, path: string): string {
  return posixPath(isInside(path, repo.root) ? relative(repo.root, path) || '.' : path);
}

export function namesIn(folder: string): string[] {
  return existsSync(join(folder, '.', sep)) ? readdirSync(folder) : [];
}

function foldersUpTo(root: string, start: string): string[] {
  return start !== root && isInside(start, root) ? [start, ...foldersUpTo(root, dirname(start))] : [root];
}
