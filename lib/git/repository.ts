import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import { splitLines } from '../text/decode.ts';
import { type GitOptions, runGit } from './run.ts';

export interface Repository {
  root: string;
  gitDir: string;
  /** Shared by all linked worktrees. */
  commonDir: string;
  stateDir: string;
  /** Absent before the first commit. */
  head?: string;
  /** False in a bare repository, and inside a `.git` folder. */
  hasWorktree: boolean;
  emptyTree: string;
  git(args: string[], options?: GitOptions): Promise<Buffer>;
  gitLines(args: string[], options?: GitOptions): Promise<string[]>;
}

export async function openRepository(cwd: string = process.cwd()): Promise<Repository> {
  // Git will run from the root, where a relative value would mean another folder.
  for (const name of ['GIT_DIR', 'GIT_WORK_TREE']) {
    if (process.env[name]) process.env[name] = resolve(cwd, process.env[name]);
  }
  const questions = ['--absolute-git-dir', '--git-common-dir', '--show-object-format', '--show-cdup'];
  const answers = await runGit(cwd, ['rev-parse', ...questions, '--verify', '--quiet', 'HEAD'], {
    okExitCodes: [1],
  }).catch((error: unknown) => {
    if (!messageOf(error).includes('not a git repository')) throw error;
    throw new UserError(`${cwd} is not in a git repository. Run ocr-hooks inside one, or start one with \`git init\`.`);
  });
  // A bare repository has no way up to a root, and a new one has no HEAD.
  const [gitDir = '', common = '', hash = 'sha1', ...rest] = splitLines(answers.toString());
  const head = rest.find(isObjectId);
  const wayUp = rest.find((line) => line !== head);
  const commonDir = resolve(cwd, common);
  // Where `.git` is a file, a hook gets GIT_DIR alone, and git then takes any folder that the hook moves to for the root.
  const isMisled = process.env.GIT_DIR && !process.env.GIT_WORK_TREE && wayUp === '';
  const root = (isMisled && (await checkoutOf(gitDir, cwd))) || resolve(cwd, wayUp ?? '');
  return {
    root,
    gitDir,
    commonDir,
    stateDir: join(commonDir, 'ocr-hooks'),
    head,
    hasWorktree: wayUp !== undefined,
    emptyTree: createHash(hash).update('tree 0\0').digest('hex'),
    git: (args, options) => runGit(root, args, options),
    gitLines: async (args, options) => splitLines((await runGit(root, args, options)).toString()),
  };
}

/** The folder above `cwd` whose `.git` leads to `gitDir`. */
async function checkoutOf(gitDir: string, cwd: string): Promise<string | undefined> {
  const checkout = enclosingCheckout(cwd);
  if (!checkout || checkout === cwd) return undefined;
  const target = await runGit(checkout, ['rev-parse', '--resolve-git-dir', '.git'], { okExitCodes: [128] });
  return resolve(checkout, target.toString().trimEnd()) === resolve(gitDir) ? checkout : undefined;
}

function enclosingCheckout(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : enclosingCheckout(dirname(folder));
}

export function requireWorktree(repo: Repository): void {
  if (repo.hasWorktree) return;
  throw new UserError(`${repo.root} has no working tree. Review its commits with --commit, --range or --branch.`);
}

export function isObjectId(text: string): boolean {
  return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
}

export function isNullId(id: string): boolean {
  return /^0+$/.test(id);
}
