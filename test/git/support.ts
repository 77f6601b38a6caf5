import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'node:test';
import type { FileChange } from '../../lib/change/types.ts';
import { openRepository } from '../../lib/git/repository.ts';
import { LIMITS } from '../../lib/limits.ts';
import { stagedChange } from '../../lib/sources/staged.ts';
import type { Result, Sandbox } from '../support/sandbox.ts';

export function numbered(count: number, name = 'line'): string {
  return Array.from({ length: count }, (_, index) => `// ${name} ${index + 1}\n`).join('');
}

/** Opens the sandbox's repository in this process, which takes on its environment until the test ends. */
export function open(t: TestContext, box: Sandbox) {
  const own = process.env;
  process.env = { ...box.env };
  t.after(() => {
    process.env = own;
  });
  return openRepository(box.root);
}

export async function staged(t: TestContext, box: Sandbox) {
  return (await stagedChange(await open(t, box))).files;
}

/** For each file, its added lines as `number:text`, or why it was not read. */
export function added(files: FileChange[]) {
  const linesOf = ({ hunks, after }: FileChange) =>
    hunks.flatMap(({ newStart, newCount }) =>
      after.slice(newStart - 1, newStart - 1 + newCount).map((text, offset) => `${newStart + offset}:${text}`),
    );
  return Object.fromEntries(
    files.map((file) => [file.path, file.unread ? `${file.unread.state}: ${file.unread.reason}` : linesOf(file)]),
  );
}

/** The critical findings that a hook printed, as `path:line`. */
export function blockedAt({ output }: Result): string[] {
  return Array.from(output.matchAll(/^ +(.+:\d+) critical/gm), (match) => match[1] ?? '');
}

export function lowerLimits(t: TestContext, limits: Partial<Record<keyof typeof LIMITS, number>>): void {
  const own = { ...LIMITS };
  Object.assign(LIMITS, limits);
  t.after(() => Object.assign(LIMITS, own));
}

/** Puts a git on the sandbox's PATH that runs `action` first when its arguments hold `word`. $GIT is the real one. */
export function beforeGit(box: Sandbox, word: string, action: string): void {
  const real = execFileSync('sh', ['-c', 'command -v git'], { env: box.env, encoding: 'utf8' }).trim();
  box.write({
    '../bin/git': `#!/bin/sh\nGIT="${real}"\ncase " $* " in *" ${word} "*) ${action};; esac\nexec "$GIT" "$@"\n`,
  });
  chmodSync(join(box.home, 'bin/git'), 0o755);
  box.env.PATH = `${join(box.home, 'bin')}${delimiter}${box.env.PATH}`;
}

/** Two branches that both changed line 1 of shared.js, with main checked out. */
export function diverge(box: Sandbox, onTopic: Record<string, string> = {}): void {
  box.commit({ 'shared.js': `// start\n${numbered(5)}` });
  box.git('checkout', '-qb', 'topic');
  box.commit({ 'shared.js': `// theirs\n${numbered(5)}// their end\n`, ...onTopic });
  box.git('checkout', '-q', 'main');
  box.commit({ 'shared.js': `// ours\n${numbered(5)}` });
}
