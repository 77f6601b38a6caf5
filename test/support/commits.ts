import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { chmodSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type Result, type RunOptions, type Sandbox, SECRET_LINE } from './sandbox.ts';

export async function succeeds(running: Promise<Result>): Promise<string> {
  const { code, output } = await running;
  assert.equal(code, 0, output);
  return output;
}

/** A harmless commit, through the hooks. */
export function commitClean(box: Sandbox, options: RunOptions = {}): Promise<Result> {
  return commitFile(box, 'notes.txt', `${randomUUID()}\n`, options);
}

export async function assertCommitBlocked(box: Sandbox, options: RunOptions = {}): Promise<void> {
  assertBlocked(await commitFile(box, 'key.js', SECRET_LINE, options));
  await succeeds(box.run('git', ['rm', '-qf', 'key.js'], options));
}

/** Commits a secret on a branch that is not checked out, and pushes that branch. */
export async function assertPushBlocked(box: Sandbox): Promise<void> {
  box.git('switch', '-qc', 'leak');
  box.commit({ 'key.js': SECRET_LINE });
  box.git('switch', '-q', '-');
  assertBlocked(await box.run('git', ['push', 'origin', 'leak']));
  assert.equal(box.git('ls-remote', 'origin', 'leak'), '');
}

export function writeExecutable(box: Sandbox, file: string, content: string | Buffer): void {
  box.write({ [file]: content });
  chmodSync(box.path(file), 0o750);
}

/** Every file, link and folder of the working tree and the hooks folder, with git's config. */
export function everything(box: Sandbox): Record<string, string> {
  const entries = (name: string): [string, string][] => {
    const path = box.path(name);
    const stat = lstatSync(path);
    if (stat.isSymbolicLink()) return [[name, `-> ${readlinkSync(path)}`]];
    if (stat.isFile()) return [[name, `${stat.mode.toString(8)} ${readFileSync(path, 'latin1')}`]];
    const inside = readdirSync(path).filter((child) => !['.git', 'node_modules'].includes(child));
    return [[name, 'folder'], ...inside.flatMap((child) => entries(join(name, child)))];
  };
  return Object.fromEntries(['.', '.git/hooks', '.git/config'].flatMap(entries));
}

async function commitFile(box: Sandbox, name: string, content: string, options: RunOptions): Promise<Result> {
  box.write({ [join(options.cwd ?? '.', name)]: content });
  await succeeds(box.run('git', ['add', name], options));
  return box.run('git', ['commit', '-m', 'Change'], options);
}

function assertBlocked({ code, output }: Result): void {
  assert.match(output, /key\.js:1/);
  assert.equal(code, 1, output);
}
