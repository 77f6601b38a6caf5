import type { Change, FileChange } from '../change/types.ts';
import type { Repository } from '../git/repository.ts';
import { type LoggedCommit, recentCommits } from './history.ts';

const RECENT_COMMITS = 100;
/** Fewer changes than this say nothing about a file. */
const NOTABLE_CHURN = 5;
const SHOWN_SUBJECTS = 2;

const ROLES: [role: string, path: RegExp][] = [
  ['database migration', /(^|\/)(migrations?|migrate|alembic)\//i],
  ['CI pipeline', /^(\.github\/workflows|\.circleci)\/|^\.gitlab-ci\.yml$|Jenkinsfile$/],
  ['access control', /(^|[/._-])(auth|authn|authz|oauth|permissions?|security)[/._-]/i],
  ['request handler', /(^|[/._-])(routes?|routers?|controllers?|handlers?|endpoints?|middlewares?)[/._-]|Controller\./],
  ['data access', /(^|[/._-])(db|database|dao|repositor(y|ies))[/._-]|(Repository|Dao)\./],
  ['example', /(^|\/)(examples?|samples?|demos?)\//i],
  ['developer script', /^(scripts|tools)\//],
  ['entry point', /(^|\/)(bin\/|cmd\/|(__)?main(__)?\.\w+$)/],
];

const logs = new WeakMap<Change, Promise<LoggedCommit[]>>();

/** What the change is for, what the file is for, and how settled it is; the most telling first. */
export async function backgroundOf(file: FileChange, change: Change, repo?: Repository): Promise<string[]> {
  const { head } = change.snapshot;
  if (repo && head && !logs.has(change)) logs.set(change, recentCommits(repo, head, RECENT_COMMITS));
  const commits = ((await logs.get(change)) ?? []).filter(
    ({ paths }) => paths.includes(file.path) || paths.includes(file.oldPath),
  );
  const own = new Set(change.commits);
  const earlier = commits.filter(({ id }) => !own.has(id));
  const subjects = commits.filter(({ id }) => own.has(id)).slice(0, SHOWN_SUBJECTS);
  const fixes = earlier.filter(({ subject }) => /\b(fix(e[sd])?|bug|hotfix|revert)\b/i.test(subject));
  const role = file.isTest ? 'test' : ROLES.find(([, path]) => path.test(file.path))?.[0];
  return [
    ...(change.branch ? [...subjects.map(({ subject }) => `Commit: ${subject}`), `Branch: ${change.branch}`] : []),
    ...(role ? [`Role: ${role}`] : []),
    ...(earlier.length >= NOTABLE_CHURN ? [`Recent changes: ${earlier.length}, fixes: ${fixes.length}`] : []),
  ];
}
