import { type Command, Option } from 'commander';
import type { Change } from '../../change/types.ts';
import { openRepository, type Repository } from '../../git/repository.ts';
import { FORMATS } from '../../report/formats.ts';
import { exitCodeOf, reviewChanges } from '../../review/review.ts';
import { branchChange, commitChange, rangeChange } from '../../sources/commits.ts';
import { diffFileChange } from '../../sources/patch.ts';
import { stagedChange } from '../../sources/staged.ts';
import { wholeFileChange, worktreeChange } from '../../sources/worktree.ts';
import { positiveInteger, repeated } from '../arguments.ts';
import { createProgress } from '../progress.ts';
import { concludeReview, createContext, printReview } from '../run-review.ts';

interface ReviewFlags {
  staged?: boolean;
  branch?: string | true;
  range?: string;
  commit?: string;
  diffFile?: string;
  file?: string;
  dryRun?: boolean;
  preview?: boolean;
  generateTest?: boolean;
  model: boolean;
  humanOnly?: boolean;
  format: string;
  hunkSizeLimit?: number;
  rules?: string[];
  policy?: string;
  timeout?: number;
  verbose?: boolean;
}

const SOURCES = [
  new Option('--staged', 'what the next commit would record'),
  new Option('--worktree', 'staged, unstaged and untracked changes (the default)'),
  new Option('--branch [base]', 'this branch, since it left the default branch or base'),
  new Option('--range <range>', 'A..B or A...B'),
  new Option('--commit <commit>', 'one commit'),
  new Option('--diff-file <file>', 'a unified diff; - reads stdin'),
  new Option('--file <path>', 'a whole file'),
];

export function addReviewCommand(program: Command): void {
  const command = program.command('review').description('review a change');
  for (const source of SOURCES) {
    command.addOption(
      source.conflicts(SOURCES.filter((other) => other !== source).map((other) => other.attributeName())),
    );
  }
  command
    .option('--dry-run', 'list what would be reviewed, with no model call')
    .option('--preview', 'another name for --dry-run')
    .option('--generate-test', "write a regression test for each of the model's findings")
    .option('--no-model', 'run the rules alone')
    .option('--human-only', 'another name for --no-model')
    .addOption(new Option('--format <format>', 'how to print the result').choices(Object.keys(FORMATS)).default('text'))
    .option('--hunk-size-limit <lines>', 'the most changed lines that the model sees at once', positiveInteger)
    .option('--rules <path>', 'also use this rule file or folder', repeated)
    .option('--policy <name>', 'use a policy from the config')
    .option('--timeout <seconds>', 'the time limit for the whole run', positiveInteger)
    .option('--verbose', 'log each tool call, and show what was dropped')
    .action(review);
}

async function review(flags: ReviewFlags): Promise<void> {
  const repo = await openRepository();
  const progress = createProgress(flags.verbose);
  try {
    const change = await collect(repo, flags);
    const context = await createContext(repo, {
      progress,
      rulePaths: flags.rules,
      flags: {
        hunk_size_limit: flags.hunkSizeLimit,
        policy: flags.policy,
        timeout_ms: flags.timeout && flags.timeout * 1000,
        use_model: flags.model && !flags.humanOnly ? undefined : false,
      },
    });
    if (flags.dryRun || flags.preview) {
      const { formatDryRun } = await import('../../report/dry-run.ts');
      process.stdout.write(await formatDryRun(change, context, flags.format));
      return;
    }
    const result = await concludeReview(await reviewChanges([change], context), [change], context);
    if (flags.generateTest) {
      const { generateTests } = await import('../../fix/generate-test.ts');
      result.notes.push(...(await generateTests(result, change, context)));
    }
    progress.stop();
    await printReview(result, flags.format, flags.verbose);
    process.exitCode = exitCodeOf(result);
  } finally {
    progress.stop();
  }
}

function collect(repo: Repository, flags: ReviewFlags): Promise<Change> {
  if (flags.staged) return stagedChange(repo);
  if (flags.branch !== undefined) return branchChange(repo, flags.branch === true ? undefined : flags.branch);
  if (flags.range !== undefined) return rangeChange(repo, flags.range);
  if (flags.commit !== undefined) return commitChange(repo, flags.commit);
  if (flags.diffFile !== undefined) return diffFileChange(repo, flags.diffFile);
  if (flags.file !== undefined) return wholeFileChange(repo, flags.file);
  return worktreeChange(repo);
}
