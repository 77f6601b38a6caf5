import { resolve } from 'node:path';
import type { Repository } from './repository.ts';

const FULL_URL = /^[\w+]+:\/\/(?:[^@/]+@)?([^/]+)\/(.*)$/;
const SCP_STYLE = /^(?:[^@/]+@)?([^/:]{2,}):(?!\/\/)(.*)$/;

/** The remote that a push names. A push by URL names none, but any that has that URL knows what is published there. */
export async function remotesFor(repo: Repository, nameOrUrl: string, url = nameOrUrl): Promise<string[]> {
  const rows = (await repo.gitLines(['remote', '--verbose'])).map((line) => /^(.+?)\t(.*) \(\w+\)/.exec(line) ?? []);
  const place = placeOf(repo, url);
  const matching = rows.filter(([, name, own]) => name === nameOrUrl || (own && placeOf(repo, own) === place));
  return [...new Set(matching.flatMap(([, name]) => name ?? []))];
}

/** Alike for `git@host:team/app.git` and `https://host/team/app/`, and for a relative and an absolute path. */
function placeOf(repo: Repository, url: string): string {
  const [, host, path = ''] = FULL_URL.exec(url) ?? SCP_STYLE.exec(url) ?? [];
  if (!host) return resolve(repo.root, url.replace(/^file:\/\//, ''));
  return `${host.toLowerCase()}/${path.replace(/(\.git)?\/?$/, '')}`;
}
