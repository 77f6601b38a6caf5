import type { Change } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { compare } from '../git/compare.ts';
import { describeObjects } from '../git/objects.ts';
import { lastSeenOn } from '../git/remotes.ts';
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

/** The parents of each commit that the remote lacks, oldest commit first. */
type History = Map<string, string[]>;

/** `remote`, `stdin` and `url` are what git gives the pre-push hook. */
export async function collectPush(repo: Repository, remote: string, stdin: string, url?: string): Promise<Push> {
  const all = parseUpdates(stdin);
  const updates = all.filter((update) => !isNullId(update.localId));
  if (updates.length === 0) return { changes: [], unreviewable: [] };

  const [{ refs, unreviewable }, published] = await Promise.all([
    peel(repo, updates),
    publishedTips(repo, all, remote, url),
  ]);
  const history = await newCommits(repo, [...refs.keys()], published);
  const builtOn = new Set([...history.values()].flat());
  const changes: Change[] = [];
  // Oldest first, so that a branch is reviewed as it stands even when a later one builds on it.
  for (const commit of [...history.keys()]) {
    const ref = refs.get(commit);
    // A tag below another pushed ref marks the past, whose faults may be mended by now.
    if (!ref || (isTag(ref) && builtOn.has(commit))) continue;
    changes.push(await netChange(repo, commit, ref, history));
  }
  return { changes, unreviewable };
}

function isTag(ref: string): boolean {
  return ref.startsWith('refs/tags/');
}

/** One ref for each pushed commit, a branch before a tag. */
async function peel(
  repo: Repository,
  updates: RefUpdate[],
): Promise<{ refs: Map<string, string>; unreviewable: string[] }> {
  const names = updates.map(({ localId }) => `${localId}^{}`);
  const tips = await describeObjects(repo, names);
  const refs = new Map<string, string>();
  const unreviewable: string[] = [];
  for (const [index, { localId, remoteRef }] of updates.entries()) {
    const tip = tips[index];
    if (!tip) throw new UserError(`The pushed object ${localId} is not in this repository. Run \`git fsck\`.`);
    if (tip.type !== 'commit') unreviewable.push(remoteRef);
    else if (!refs.has(tip.id) || !isTag(remoteRef)) refs.set(tip.id, remoteRef);
  }
  return { refs, unreviewable };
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

/** Git has just asked the remote about the pushed refs, so their tracking refs count only where its answer is no help. */
async function publishedTips(repo: Repository, updates: RefUpdate[], remote: string, url?: string): Promise<string[]> {
  const [seen, tips] = await Promise.all([
    lastSeenOn(repo, remote, url),
    describeObjects(
      repo,
      updates.map(({ remoteId }) => remoteId),
    ),
  ]);
  const isAnswered = ({ remoteId }: RefUpdate, index: number): boolean => isNullId(remoteId) || Boolean(tips[index]);
  const answered = new Set(updates.filter(isAnswered).map(({ remoteRef }) => remoteRef));
  return [...tips.flatMap((tip) => tip ?? []), ...seen.filter(({ ref }) => !answered.has(ref))].map(({ id }) => id);
}

async function newCommits(repo: Repository, tips: string[], published: string[]): Promise<History> {
  const input = [...tips, ...published.map((id) => `^${id}`)].map((line) => `${line}\n`).join('');
  const lines = await repo.gitLines(
    ['rev-list', '--reverse', '--topo-order', '--parents', '--ignore-missing', '--stdin'],
    { input },
  );
  return new Map(lines.map((line) => line.split(' ')).map(([id = '', ...parents]) => [id, parents]));
}

/** Takes the ref's commits out of `history`, so that refs that share commits do not review them twice. */
async function netChange(repo: Repository, tip: string, ref: string, history: History): Promise<Change> {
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
