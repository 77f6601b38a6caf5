import { overlaySnapshot } from '../change/memory.ts';
import type { Change } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { describeObjects } from '../git/objects.ts';
import { isObjectId, type Repository } from '../git/repository.ts';
import { storedSnapshot } from '../git/snapshot.ts';
import type { Progress } from '../review/context.ts';
import { rangeChange } from '../sources/commits.ts';
import { pullAddress } from './address.ts';
import { GitHub } from './client.ts';
import { downloadFiles } from './pull-files.ts';
import type { Pull } from './types.ts';

export interface PullRequest {
  github: GitHub;
  /** As it was when the review began. */
  pull: Pull;
  change: Change;
  notes: string[];
}

/** Reads the pull request from the clone if that has its commits, and otherwise from GitHub. Nothing is fetched into git. */
export async function openPullRequest(
  link: string,
  repo: Repository,
  options: { progress: Progress; willWrite: boolean },
): Promise<PullRequest> {
  const address = pullAddress(link);
  if (options.willWrite && !address.token)
    throw new UserError(`Posting to GitHub needs a token. ${address.tokenAdvice}`);
  const github = new GitHub(address, options.progress);
  const pull = await getPull(github);
  const label = `${address.repository}#${address.number} at ${pull.head.sha.slice(0, 8)}`;
  const [base, head] = await describeObjects(repo, [pull.base.sha, pull.head.sha]);
  if (base && head && (await repo.gitLines(['merge-base', base.id, head.id], { okExitCodes: [1] })).length > 0) {
    return { github, pull, change: { ...(await rangeChange(repo, `${base.id}...${head.id}`)), label }, notes: [] };
  }

  const files = await downloadFiles(github, pull, options.progress);
  // The list of files is always that of the latest commit.
  if ((await getPull(github)).head.sha !== pull.head.sha) {
    throw new UserError('The pull request got a new commit while it was being downloaded. Run the review again.');
  }
  const removed = files.map((file) => [file.oldPath, null]);
  const present = files.filter((file) => file.status !== 'deleted').map((file) => [file.path, file.after.join('\n')]);
  const snapshot = overlaySnapshot(Object.fromEntries([...removed, ...present]), base && storedSnapshot(repo, base.id));
  const change = { label, snapshot, files, commits: [] };
  return { github, pull, change, notes: downloadNotes(pull, address.number, Boolean(base)) };
}

export async function getPull(github: GitHub): Promise<Pull> {
  const pull = await github.get<Pull | null>(`pulls/${github.address.number}`);
  // Both ids go on to git and into URLs.
  if (pull && isObjectId(pull.head?.sha) && isObjectId(pull.base?.sha)) return pull;
  throw new UserError(`${github.address.api} did not describe a pull request. Check the URL.`);
}

function downloadNotes(pull: Pull, number: number, hasBase: boolean): string[] {
  const limits = [
    ...(hasBase ? [] : ['files that it does not change were not read']),
    ...(pull.commits > 1 ? ['its earlier commits were not scanned for secrets'] : []),
  ];
  if (limits.length === 0) return [];
  const remedy = `Run \`git fetch origin pull/${number}/head\` in a full clone, or check out with \`fetch-depth: 0\`.`;
  return [`This clone lacks the pull request's history, so ${limits.join(', and ')}. ${remedy}`];
}
