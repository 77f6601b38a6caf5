import type { LineRange } from '../change/types.ts';
import type { Repository } from '../git/repository.ts';

export interface LoggedCommit {
  id: string;
  date: string;
  subject: string;
  paths: string[];
}

/** Each overrides a setting of the person's that would change the output, or run a program. */
const PLAIN_LOG = ['--no-show-signature', '--no-color', '--no-ext-diff', '--no-textconv', '--encoding=UTF-8'];
const MAX_LOG_BYTES = 4 * 1024 * 1024;

/** The latest commits that lead to `head`, without merges; with `path`, those that touch it. */
export async function recentCommits(
  repo: Repository,
  head: string,
  count: number,
  path?: string,
): Promise<LoggedCommit[]> {
  // Looking for renames would read blobs, which a partial clone has to fetch.
  const format = ['-z', '--name-only', '--no-renames', '--no-merges', '--format=%x00%x01%H %as %s'];
  const args = ['log', ...PLAIN_LOG, ...format, `--max-count=${count}`, head, '--', ...(path ? [path] : [])];
  const output = await repo.git(args, { maxBytes: MAX_LOG_BYTES });
  return output
    .toString()
    .split('\0\x01')
    .slice(1)
    .map((record) => {
      const [title = '', ...paths] = record.split(/\0\n?/);
      const [id = '', date = '', ...words] = title.split(' ');
      return { id, date, subject: words.join(' '), paths: paths.filter(Boolean) };
    });
}

/** For each run of lines in `ranges` that one commit wrote: its first line, and that commit's subject. */
export async function blameLines(
  repo: Repository,
  commit: string,
  path: string,
  ranges: LineRange[],
): Promise<{ line: number; subject: string }[]> {
  const limits = ranges.map(({ startLine, endLine }) => `-L${startLine},${endLine}`);
  const plain = ['--line-porcelain', '--no-textconv', '--no-ignore-revs-file', '--encoding=UTF-8'];
  const output = await repo.git(['blame', ...plain, ...limits, commit, '--', path], { maxBytes: MAX_LOG_BYTES });
  const runs = output.toString().matchAll(/^[0-9a-f]{40,} \d+ (\d+) \d+\n(?:.*\n)*?summary (.*)/gm);
  return Array.from(runs, ([, line, subject = '']) => ({ line: Number(line), subject }));
}
