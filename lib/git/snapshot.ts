import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { SearchHit, SearchQuery, Snapshot } from '../change/types.ts';
import { LIMITS } from '../limits.ts';
import { decode, isBinary } from '../text/decode.ts';
import { INDEX, type Target } from './compare.ts';
import { isRegularFile } from './diff-output.ts';
import { statOnDisk } from './disk.ts';
import { splitFields } from './names.ts';
import { blobSizes, readBlobs } from './objects.ts';
import type { Repository } from './repository.ts';

const MAX_SEARCH_BYTES = 4 * 1024 * 1024;

/** Paths are only ever looked up in git's own listing, so none can lead outside the version. */
export function storedSnapshot(repo: Repository, target: Target): Snapshot {
  let listing: Promise<Map<string, string>> | undefined;
  const blobIds = (): Promise<Map<string, string>> => (listing ??= listBlobs(repo, target));
  return {
    head: target === INDEX ? repo.head : target,
    list: async () => [...(await blobIds()).keys()],
    async read(paths) {
      const ids = await blobIds();
      const sizes = await blobSizes(
        repo,
        paths.flatMap((path) => ids.get(path) ?? []),
      );
      const texts = await readBlobs(repo, new Map([...sizes].filter(([, size]) => size <= LIMITS.fileBytes)));
      return textFiles(paths, (path) => texts.get(ids.get(path) ?? ''));
    },
    search: (query) => (target === INDEX ? grep(repo, query, '--cached') : grep(repo, query, target, `${target}:`)),
  };
}

export function worktreeSnapshot(repo: Repository): Snapshot {
  let listing: Promise<string[]> | undefined;
  const list = (): Promise<string[]> => (listing ??= listWorktree(repo));
  return {
    head: repo.head,
    list,
    async read(paths) {
      const listed = new Set(await list());
      const root = realpathSync(repo.root);
      return textFiles(paths, (path) => {
        const file = join(root, path);
        const stats = listed.has(path) ? statOnDisk(repo, path) : undefined;
        // A tracked folder may since have been replaced by a link to elsewhere.
        const readable = stats?.isFile() && stats.size <= LIMITS.fileBytes && realpathSync(file) === file;
        return readable ? decode(readFileSync(file)) : undefined;
      });
    },
    search: (query) => grep(repo, query, '--untracked'),
  };
}

/** The working tree; in a bare repository, HEAD. */
export function currentSnapshot(repo: Repository): Snapshot {
  return repo.hasWorktree ? worktreeSnapshot(repo) : storedSnapshot(repo, repo.head ?? repo.emptyTree);
}

async function listWorktree(repo: Repository): Promise<string[]> {
  // A file in conflict is listed once for each side.
  return [...new Set(splitFields(await repo.git(['ls-files', '-z', '--exclude-standard', '--cached', '--others'])))];
}

function textFiles(paths: string[], textOf: (path: string) => string | undefined): Map<string, string> {
  const texts = new Map<string, string>();
  for (const path of paths) {
    const text = textOf(path);
    if (text !== undefined && !isBinary(text)) texts.set(path, text);
  }
  return texts;
}

async function listBlobs(repo: Repository, target: Target): Promise<Map<string, string>> {
  const command = target === INDEX ? ['ls-files', '-z', '--stage'] : ['ls-tree', '-z', '-r', '--full-tree', target];
  const ids = new Map<string, string>();
  for (const record of splitFields(await repo.git(command))) {
    const [, mode = '', id = '', path = ''] = /^(\d+) (?:\w+ )?([0-9a-f]{40,})(?: \d)?\t(.*)$/s.exec(record) ?? [];
    if (isRegularFile(mode)) ids.set(path, id);
  }
  return ids;
}

async function grep(repo: Repository, query: SearchQuery, where: string, prefix = ''): Promise<SearchHit[]> {
  const texts = query.texts.flatMap((text) => text.split(/[\r\n\0]/)).filter((text) => text.trim());
  if (texts.length === 0) return [];
  const format = ['-z', '--line-number', '--no-column', '--no-color', '--full-name'];
  // `-I` would also skip the text files that an attribute calls binary.
  const matching = ['--fixed-strings', '--text', '--no-textconv', '--no-recurse-submodules'];
  if (query.ignoreCase) matching.push('--ignore-case');
  if (query.wholeWord) matching.push('--word-regexp');
  if (query.pathsOnly) format.push('--files-with-matches');
  // The texts may come from a model, so they travel on stdin and never as arguments.
  const output = await repo.git(['grep', ...format, ...matching, '-f', '-', where, '--'], {
    input: texts.join('\n'),
    okExitCodes: [1],
    maxBytes: MAX_SEARCH_BYTES,
  });
  if (query.pathsOnly)
    return splitFields(output).map((path) => ({ path: path.slice(prefix.length), line: 0, text: '' }));
  const rows = output.toString().matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy);
  return Array.from(rows, ([, path = '', line, text = '']) => ({
    path: path.slice(prefix.length),
    line: Number(line),
    text: text.replace(/\r$/, ''),
  })).filter(({ text }) => !isBinary(text));
}
