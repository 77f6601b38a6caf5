// Counts how often the built-in rules block or warn on other projects' real commits. Run `npm run bundle` first.
import { tmpdir } from 'node:os';
import { Command } from 'commander';
import { positiveInteger, repeated } from '../lib/cli/arguments.ts';
import { loadConfig } from '../lib/config/load.ts';
import { UserError } from '../lib/errors.ts';
import { openRepository } from '../lib/git/repository.ts';
import { resolveCommit } from '../lib/git/revisions.ts';
import { commitLine, findingLine, gapLine, ruleTable, totalsLine } from '../lib/replay/format.ts';
import { lastCommits, type ReplayedCommit, replayCommit } from '../lib/replay/replay.ts';
import { painter } from '../lib/report/paint.ts';
import { NO_PROGRESS, type ReviewContext } from '../lib/review/context.ts';
import { loadRules } from '../lib/rules/load.ts';
import { printable } from '../lib/text/words.ts';
import { clonePath } from './benchmark/clones.ts';
import { runScript } from './benchmark/run-script.ts';
import { readSources, type Source } from './benchmark/sources.ts';

interface Flags {
  count: number;
  repo?: string[];
  rule?: string[];
  show?: boolean;
}

async function replayCorpus(reposFile: string, clones: string, flags: Flags): Promise<void> {
  const sources = pick(readSources(reposFile), flags.repo, (source) => source.repo);
  const context: ReviewContext = {
    config: await loadConfig(undefined, { flags: { use_model: false } }),
    rules: pick(await loadRules(tmpdir()), flags.rule, (rule) => rule.id),
    progress: NO_PROGRESS,
    startedAt: 0,
  };
  const all: ReplayedCommit[] = [];
  for (const source of sources) {
    const commits = await replaySource(source, clonePath(clones, source.repo), flags.count, context);
    console.log(`${source.repo}: ${totalsLine(commits)}`);
    if (flags.show) commits.forEach(showFindings);
    all.push(...commits);
  }
  console.log(['', ...ruleTable(all), ''].join('\n'));
  console.log(`All: ${totalsLine(all)}`);
  console.log(`Touching non-test source: ${totalsLine(all.filter((commit) => commit.touchesSource))}`);
}

function pick<T>(items: T[], parts: string[] | undefined, nameOf: (item: T) => string): T[] {
  const unknown = parts?.find((part) => !items.some((item) => nameOf(item).includes(part)));
  if (unknown) throw new UserError(`No name holds "${unknown}". Known: ${items.map(nameOf).join(', ')}.`);
  return items.filter((item) => parts?.some((part) => nameOf(item).includes(part)) ?? true);
}

async function replaySource(
  source: Source,
  path: string,
  count: number,
  context: ReviewContext,
): Promise<ReplayedCommit[]> {
  const repo = await openRepository(path);
  const replayed: ReplayedCommit[] = [];
  for (const commit of await lastCommits(repo, await resolveCommit(repo, source.tip), count)) {
    replayed.push(await replayCommit(repo, commit, { ...context, repo }));
  }
  return replayed;
}

function showFindings(commit: ReplayedCommit): void {
  if (commit.comments.length + commit.gaps.length === 0) return;
  console.log(commitLine(commit, painter(false)));
  for (const comment of commit.comments) {
    console.log(findingLine(comment));
    for (const line of comment.frame.lines) console.log(`    | ${printable(line)}`);
  }
  for (const gap of commit.gaps) console.log(gapLine(gap));
}

await runScript(
  new Command('replay-corpus')
    .argument('<repos>', 'JSON Lines: {"repo": "owner/name", "tip": "<commit>"}')
    .argument('<clones>', 'a folder with each clone at owner/name, owner+name or owner+name/repo')
    .option('-n, --count <commits>', 'commits from each tip, not counting merges', positiveInteger, 200)
    .option('--repo <text>', 'only repositories whose name holds this (repeatable)', repeated)
    .option('--rule <text>', 'only rules whose id holds this (repeatable)', repeated)
    .option('--show', 'print each finding with its code')
    .action(replayCorpus),
);
