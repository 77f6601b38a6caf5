import { type Command, Option } from 'commander';
import { UserError } from '../../errors.ts';
import { openRepository } from '../../git/repository.ts';
import { commitLine, findingLine, gapLine, replayAsJson, ruleTable, totalsLine } from '../../replay/format.ts';
import { lastCommits, type ReplayedCommit, replayCommit } from '../../replay/replay.ts';
import { painter, wantsColor } from '../../report/paint.ts';
import { positiveInteger, repeated } from '../arguments.ts';
import { createProgress } from '../progress.ts';
import { createContext } from '../run-review.ts';

interface ReplayFlags {
  count: number;
  model: boolean;
  format: 'text' | 'json';
  rules?: string[];
  policy?: string;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('show what the last commits would have got')
    .option('-n, --count <commits>', 'how many commits, not counting merges', positiveInteger, 20)
    .option('--no-model', 'run the rules alone')
    .addOption(new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'))
    .option('--rules <path>', 'also use this rule file or folder', repeated)
    .option('--policy <name>', 'use a policy from the config')
    .action(replay);
}

async function replay(flags: ReplayFlags): Promise<void> {
  const commits = await replayHistory(flags);
  process.stdout.write(flags.format === 'json' ? replayAsJson(commits) : replayAsText(commits));
}

async function replayHistory(flags: ReplayFlags): Promise<ReplayedCommit[]> {
  const repo = await openRepository();
  if (!repo.head) throw new UserError('This branch has no commits to replay. Try `ocr-hooks review` instead.');
  const progress = createProgress();
  try {
    // The question is what the commit hook would have said, so its settings apply.
    const context = await createContext(repo, {
      progress,
      hook: 'pre-commit',
      rulePaths: flags.rules,
      flags: { policy: flags.policy, use_model: flags.model ? undefined : false },
    });
    const commits = await lastCommits(repo, repo.head, flags.count);
    const replayed: ReplayedCommit[] = [];
    for (const commit of commits) {
      progress.update(`Replaying commit ${replayed.length + 1} of ${commits.length}`);
      replayed.push(await replayCommit(repo, commit, context));
    }
    return replayed;
  } finally {
    progress.stop();
  }
}

function replayAsText(commits: ReplayedCommit[]): string {
  const paint = painter(wantsColor(process.stdout));
  const details = commits.flatMap((commit) => [
    commitLine(commit, paint),
    ...commit.comments.map(findingLine),
    ...commit.gaps.map(gapLine),
  ]);
  const table = ruleTable(commits);
  return [...details, '', ...(table.length > 0 ? [...table, ''] : []), `ocr-hooks: ${totalsLine(commits)}\n`].join(
    '\n',
  );
}
