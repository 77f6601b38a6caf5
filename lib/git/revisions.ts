import { UserError } from '../errors.ts';
import { describeObjects } from './objects.ts';
import type { Repository } from './repository.ts';

const DEFAULT_BRANCHES = [
  'refs/remotes/origin/HEAD',
  'origin/main',
  'main',
  'origin/master',
  'master',
  'trunk',
  'develop',
];

const DEEPEN = 'Run `git fetch --unshallow`, or check out with `fetch-depth: 0` (GitHub) or `GIT_DEPTH: 0` (GitLab).';

export async function resolveCommit(repo: Repository, revision: string): Promise<string> {
  // Peeled in a second step, since a suffix would become part of a `:/text` search.
  const [object] = await describeObjects(repo, [revision]);
  const [commit] =
    object && object.type !== 'commit' ? await describeObjects(repo, [`${object.id}^{commit}`]) : [object];
  if (commit) return commit.id;
  throw await historyError(
    repo,
    `"${revision}" is not a commit in this repository.`,
    'Check its spelling, or fetch it.',
  );
}

export async function defaultBranch(repo: Repository): Promise<string> {
  const objects = await describeObjects(repo, DEFAULT_BRANCHES);
  const name = DEFAULT_BRANCHES.find((_, index) => objects[index]);
  if (name) return name.replace('refs/remotes/', '');
  throw await historyError(repo, 'No default branch was found.', 'Name the base: `--branch BASE`.');
}

export async function mergeBase(repo: Repository, a: string, b: string): Promise<string> {
  const [base] = await repo.gitLines(['merge-base', a, b], { okExitCodes: [1] });
  if (base) return base;
  throw await historyError(repo, 'The two commits share no history.', 'Compare them directly with `--range A..B`.');
}

/** Read from the commit itself: at the edge of a shallow clone, git's history pretends that there are none. */
export async function parentsOf(repo: Repository, commit: string): Promise<string[]> {
  const lines = await repo.gitLines(['cat-file', 'commit', commit]);
  const header = lines.slice(0, lines.includes('') ? lines.indexOf('') : undefined);
  const parents = header.filter((line) => line.startsWith('parent ')).map((line) => line.slice('parent '.length));
  if ((await describeObjects(repo, parents)).every(Boolean)) return parents;
  throw await historyError(repo, `The parent of ${commit.slice(0, 8)} is missing.`, 'Run `git fetch`.');
}

async function historyError(repo: Repository, cause: string, remedy: string): Promise<UserError> {
  const [shallow] = await repo.gitLines(['rev-parse', '--is-shallow-repository']);
  return new UserError(shallow === 'true' ? `${cause} This is a shallow clone. ${DEEPEN}` : `${cause} ${remedy}`);
}
