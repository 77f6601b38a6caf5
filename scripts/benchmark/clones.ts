import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../../lib/errors.ts';

/** Where `folder` holds the clone of `repo` ("owner/name"), bare or not. */
export function clonePath(folder: string, repo: string): string {
  const flat = repo.replace('/', '+');
  const path = [`${flat}/repo`, repo, flat].map((name) => resolve(folder, name)).find(isClone);
  if (path) return path;
  const remedy = `git clone --bare https://github.com/${repo} ${resolve(folder, repo)}`;
  throw new UserError(`${folder} holds no clone of ${repo}. Make one with \`${remedy}\`.`);
}

function isClone(path: string): boolean {
  return existsSync(resolve(path, '.git')) || existsSync(resolve(path, 'objects'));
}
