import { resolve } from 'node:path';
import type { Repository } from './repository.ts';

const FULL_URL = /^[\w+]+:\/\/(?:[^@/]+@)?([^/]+)\/(.*)$/;
const SCP_STYLE = /^(?:[^@/]+@)?([^/:]{2,}):(?!\/\/)(.*)$/;

interface SeenRef {
  ref: string;
  id: string;
}

/** The branches that the last fetch or push saw on a remote. Other remotes say nothing of what this one has. */
export async function lastSeenOn(repo: Repository, nameOrUrl: string, url = nameOrUrl): Promise<SeenRef[]> {
  const [remotes, rows] = await Promise.all([
    remotesFor(repo, nameOrUrl, url),
    repo.gitLines(['for-each-ref', '--format=%(objectname) %(refname:lstrip=2) %(symref)', 'refs/remotes']),
  ]);
  return rows.flatMap((row) => {
    const [id = '', name = '', linkedTo] = row.split(' ');
    const remote = remotes.find((candidate) => name.startsWith(`${candidate}/`));
    return remote && !linkedTo ? { id, ref: `refs/heads${name.slice(remote.length)}` } : [];
  });
}

/** The remote that a push names. A push by URL names none, but any that has that URL knows what is published there. */
async function remotesFor(repo: Repository, nameOrUrl: string, url: string): Promise<string[]> {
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
