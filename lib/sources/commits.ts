import type { Change } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { compare } from '../git/compare.ts';
import type { Repository } from '../git/repository.ts';
import { defaultBranch, mergeBase, parentsOf, resolveCommit } from '../git/revisions.ts';
import { storedSnapshot } from '../git/snapshot.ts';

export async function commitChange(repo: Repository, revision: string): Promise<Change> {
  const commit = await resolveCommit(repo, revision);
  const files = await compare(repo, await parentsOf(repo, commit), commit);
  return { label: `commit ${commit.slice(0, 8)}`, snapshot: storedSnapshot(repo, commit), files, commits: [commit] };
}

/** As in `git diff`: A..B compares the two commits, and A...B starts from where they parted. */
export async function rangeChange(repo: Repository, range: string): Promise<Change> {
  const [, from, dots, to] = /^(.*?)(\.{2,3})(.*)$/.exec(range) ?? [];
  if (!dots) throw new UserError(`"${range}" is not a range. Write A..B or A...B, or use --commit for one commit.`);
  const [start, tip] = await Promise.all([resolveCommit(repo, from || 'HEAD'), resolveCommit(repo, to || 'HEAD')]);
  const base = dots === '...' ? await mergeBase(repo, start, tip) : start;
  const [files, commits] = await Promise.all([
    compare(repo, [base], tip),
    repo.gitLines(['rev-list', '--reverse', '--topo-order', tip, `^${start}`, '--']),
  ]);
  return { label: range, snapshot: storedSnapshot(repo, tip), files, commits };
}

export async function branchChange(repo: Repository, base?: string): Promise<Change> {
  return rangeChange(repo, `${base ?? (await defaultBranch(repo))}...HEAD`);
}
