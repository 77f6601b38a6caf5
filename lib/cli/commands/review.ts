import { type Command, Option } from 'commander';
import type { Change } from '../../change/types.ts';
import { UserError } from '../../errors.ts';
import { openRepository, type Repository } from '../../git/repository.ts';
import type { PullRequest } from '../../github/pull-request.ts';
import { FORMATS, printReview, type ReviewedDiff } from '../../report/formats.ts';
import { headline } from '../../report/summary.ts';
import type { Progress, ReviewContext } from '../../review/context.ts';
import { exitCodeOf, reviewChanges } from '../../review/review.ts';
import type { Review } from '../../review/types.ts';
import { branchChange, commitChange, rangeChange } from '../../sources/commits.ts';
import { diffFileChange } from '../../sources/patch.ts';
import { stagedChange } from '../../sources/staged.ts';
import { wholeFileChange, worktreeChange } from '../../sources/worktree.ts';
import { printable } from '../../text/words.ts';
import { positiveInteger, repeated } from '../arguments.ts';
import { createProgress } from '../progress.ts';
import { concludeReview, createContext } from '../run-review.ts';
import { addNotifyCommand } from './notify.ts';

interface ReviewFlags {
  staged?: boolean;
  branch?: string | true;
  range?: string;
  commit?: string;
  diffFile?: string;
  file?: string;
  pr?: string;
  post?: boolean;
  autoApprove?: boolean;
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
  new Option('--pr <url>', 'a GitHub pull request'),
];

export function addReviewCommand(program: Command): void {
  const command = program.command('review').description('review a change');
  for (const source of SOURCES) {
    command.addOption(
      source.conflicts(SOURCES.filter((other) => other !== source).map((other) => other.attributeName())),
    );
  }
  const writing = (flag: string, text: string): Option => new Option(flag, text).conflicts(['dryRun', 'preview']);
  command
    .addOption(writing('--post', 'publish the review on the pull request, or update the earlier one'))
    .addOption(writing('--auto-approve', 'approve the pull request if its author is allowed and nothing is grave'))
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
  addNotifyCommand(program);
}

async function review(flags: ReviewFlags): Promise<void> {
  if ((flags.post || flags.autoApprove) && flags.pr === undefined) {
    throw new UserError('--post and --auto-approve act on a pull request. Name it with --pr URL.');
  }
  const progress = createProgress(flags.verbose);
  await reviewWithProgress(await openRepository(), flags, progress).finally(() => progress.stop());
}

async function reviewWithProgress(repo: Repository, flags: ReviewFlags, progress: Progress): Promise<void> {
  const context = await contextFor(repo, flags, progress);
  const request = await pullRequest(repo, flags, progress);
  // Downloads and waits for a rate limit do not use up the review's time.
  if (request) context.startedAt = performance.now();
  const change = request?.change ?? (await collect(repo, flags));
  if (flags.dryRun || flags.preview) {
    const { formatDryRun } = await import('../../report/dry-run.ts');
    const plan = await formatDryRun(change, context, flags.format);
    progress.stop();
    process.stdout.write(plan);
    return;
  }
  const result = await concludeReview(await reviewChanges([change], context), [change], context);
  result.notes.push(...(request?.notes ?? []));
  if (flags.generateTest) {
    const { generateTests } = await import('../../fix/generate-test.ts');
    result.notes.push(...(await generateTests(result, change, context)));
  }
  progress.stop();
  await print(result, { files: change.files, commit: request?.pull.head.sha ?? change.commits.at(-1) }, flags);
  process.exitCode = exitCodeOf(result);
  if (request) await (await import('../../github/publish.ts')).publish(result, request, context, flags);
}

function contextFor(repo: Repository, flags: ReviewFlags, progress: Progress): Promise<ReviewContext> {
  return createContext(repo, {
    progress,
    rulePaths: flags.rules,
    flags: {
      hunk_size_limit: flags.hunkSizeLimit,
      policy: flags.policy,
      timeout_ms: flags.timeout && flags.timeout * 1000,
      use_model: flags.model && !flags.humanOnly ? undefined : false,
    },
  });
}

async function pullRequest(repo: Repository, flags: ReviewFlags, progress: Progress): Promise<PullRequest | undefined> {
  if (flags.pr === undefined) return undefined;
  const { openPullRequest } = await import('../../github/pull-request.ts');
  return openPullRequest(flags.pr, repo, { progress, willWrite: Boolean(flags.post || flags.autoApprove) });
}

async function print(result: Review, diff: ReviewedDiff, { format, verbose }: ReviewFlags): Promise<void> {
  await printReview(result, format, { verbose, diff });
  if (format === 'text' || format === 'json') return;
  // The other formats mostly go to a file, and then a log would not say why the run failed.
  for (const line of [...result.notes, headline(result)]) console.error(`ocr-hooks: ${printable(line)}`);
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
