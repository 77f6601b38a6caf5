import type { Change } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { compare } from '../git/compare.ts';
import { describeObjects } from '../git/objects.ts';
import { isNullId, isObjectId, type Repository } from '../git/repository.ts';
import { storedSnapshot } from '../git/snapshot.ts';
import { splitLines } from '../text/decode.ts';

interface RefUpdate {
  localId: string;
  remoteRef: string;
  remoteId: string;
}

export interface Push {
  /** The net change of each ref that brings new commits. */
  changes: Change[];
  /** Refs that point at something other than a commit. */
  unreviewable: string[];
}

/** `stdin` and `remote` are what git gives the pre-push hook. */
export async function collectPush(repo: Repository, remote: string, stdin: string): Promise<Push> {
  const all = parseUpdates(stdin);
  const updates = all.filter((update) => !isNullId(update.localId));
  const push: Push = { changes: [], unreviewable: [] };
  if (updates.length === 0) return push;

  const [tips, remotes] = await Promise.all([
    describeObjects(
      repo,
      updates.map(({ localId }) => `${localId}^{}`),
    ),
    remoteNames(repo, remote),
  ]);
  const published = all.map((update) => update.remoteId).filter((id) => !isNullId(id));
  const history = await newCommits(
    repo,
    tips.flatMap((tip) => (tip?.type === 'commit' ? tip.id : [])),
    published,
    remotes,
  );
  const refs = new Map<string, string>();
  for (const [index, { localId, remoteRef }] of updates.entries()) {
    const tip = tips[index];
    if (!tip) throw new UserError(`The pushed object ${localId} is not in this repository. Run \`git fsck\`.`);
    if (tip.type !== 'commit') push.unreviewable.push(remoteRef);
    else if (!refs.has(tip.id)) refs.set(tip.id, remoteRef);
  }
  // Oldest first, so that a ref is reviewed as it stands even when a later ref builds on it.
  for (const commit of [...history.keys()]) {
    const ref = refs.get(commit);
    if (ref) push.changes.push(await netChange(repo, commit, ref, history));
  }
  return push;
}

/** The local ref is only a label and may hold spaces, so the fields are counted from the end. */
function parseUpdates(stdin: string): RefUpdate[] {
  const lines = splitLines(stdin).filter((line) => line.trim());
  return lines.map((line) => {
    const [localId = '', remoteRef = '', remoteId = ''] = line.trim().split(' ').slice(-3);
    if (isObjectId(localId) && isObjectId(remoteId)) return { localId, remoteRef, remoteId };
    throw new UserError(
      `The pre-push hook got "${line}" instead of git's list of refs. Pass the hook's stdin on to it.`,
    );
  });
}

/** A push by URL names no remote; one that is configured with that URL still knows what is published there. */
async function remoteNames(repo: Repository, remote: string): Promise<string[]> {
  const rows = (await repo.gitLines(['remote', '--verbose'])).map((line) => /^(.+?)\t(.*) \(\w+\)/.exec(line) ?? []);
  return [...new Set(rows.flatMap(([, name = '', url]) => (name === remote || url === remote ? name : [])))];
}

/** The parents of each commit that the remote lacks, oldest commit first. */
async function newCommits(
  repo: Repository,
  tips: string[],
  published: string[],
  remotes: string[],
): Promise<Map<string, string[]>> {
  const input = [...tips, ...published.map((id) => `^${id}`)].map((line) => `${line}\n`).join('');
  // The remote may have commits unknown here. Other remotes say nothing of what this one has.
  const selection = ['--ignore-missing', '--stdin', '--not', ...remotes.map((name) => `--remotes=${name}`)];
  const lines = await repo.gitLines(['rev-list', '--reverse', '--topo-order', '--parents', ...selection], { input });
  return new Map(lines.map((line) => line.split(' ')).map(([id = '', ...parents]) => [id, parents]));
}

/** Takes the ref's commits out of `history`, so that refs that share commits do not review them twice. */
async function netChange(repo: Repository, tip: string, ref: string, history: Map<string, string[]>): Promise<Change> {
  const reached = new Set([tip]);
  for (const id of reached) for (const parent of history.get(id) ?? []) reached.add(parent);
  const boundary = [...reached].filter((id) => !history.has(id));
  const commits = [...history.keys()].filter((id) => reached.has(id));
  for (const id of commits) history.delete(id);

  // After a merge of main, both the old tip and main are bases: what either already has is not this push's work.
  const bases = boundary.length > 1 ? await repo.gitLines(['merge-base', '--independent', ...boundary]) : boundary;
  const branch = ref.replace(/^refs\/(heads|tags)\//, '');
  const files = await compare(repo, bases, tip);
  return { label: `push to ${branch}`, snapshot: storedSnapshot(repo, tip), files, commits, branch };
}
