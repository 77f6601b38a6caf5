import { loadConfig } from '../lib/config/load.ts';
import { openRepository, type Repository } from '../lib/git/repository.ts';
import type { Edits } from '../lib/install/edits.ts';
import { inspectHooks } from '../lib/install/inspect.ts';
import { type InstallOptions, installHooks, uninstallHooks } from '../lib/install/install.ts';
import { isInside, shown } from '../lib/install/site.ts';
import { printable } from '../lib/text/words.ts';

/** `ocr-hooks install`. It ends with what git will really do, not with what was meant. */
export async function install(options: InstallOptions): Promise<void> {
  const repo = await openRepository();
  const config = await loadConfig(repo.root);
  const edits = await installHooks(repo, config, options);
  say(edits.changed.size > 0 ? 'Installed ocr-hooks.' : 'ocr-hooks is already installed.');
  for (const { text, remedy } of await inspectHooks(repo, config)) say(`  ${text}${remedy ? `. ${remedy}` : ''}`);
  describe(repo, edits);
  say('Run `ocr-hooks doctor` to check the model.');
}

export async function uninstall(options: InstallOptions): Promise<void> {
  const repo = await openRepository();
  const edits = await uninstallHooks(repo, options);
  say(edits.changed.size > 0 ? 'Removed ocr-hooks.' : 'ocr-hooks is not installed here.');
  describe(repo, edits);
}

function describe(repo: Repository, { changed, notes }: Edits): void {
  const inTree = [...changed].filter((file) => isInside(file, repo.root) && !isInside(file, repo.commonDir));
  // husky keeps its generated files out of git.
  const toCommit = inTree.map((file) => shown({ repo }, file)).filter((file) => !file.includes('/_/'));
  if (toCommit.length > 0) say(`Changed, for you to commit: ${toCommit.sort().join(', ')}`);
  for (const note of new Set(notes)) say(note);
}

function say(line: string): void {
  console.log(printable(line));
}

if (process.argv[1]?.endsWith('install-hooks.ts')) void install({});
