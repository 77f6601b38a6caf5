import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { positiveInteger, repeated } from '../lib/cli/arguments.ts';
import { printable, seconds } from '../lib/text/words.ts';
import { type Case, pickCases, readCases } from './benchmark/cases.ts';
import { clonePath } from './benchmark/clones.ts';
import { ocrHooks } from './benchmark/ocr-hooks.ts';
import { openCodeReview } from './benchmark/open-code-review.ts';
import { plainRead } from './benchmark/plain-read.ts';
import { rebuildCase } from './benchmark/rebuild.ts';
import { type Outcome, type Reviewer, readOutcomes, saveOutcome } from './benchmark/results.ts';
import { runScript } from './benchmark/run-script.ts';
import { scoreTable, type Trial, timeRatio, verdictOf } from './benchmark/score.ts';

interface Flags {
  results?: string;
  id?: string[];
  kind?: string;
  model: boolean;
  timeout?: number;
  config?: string;
  rules?: string[];
  plainRead?: boolean;
  peer?: number;
  peerTimeout: number;
  peerBinary?: string;
}

async function benchmark(casesFile: string, clones: string, flags: Flags): Promise<void> {
  const cases = pickCases(readCases(casesFile), flags);
  const peer = flags.peer
    ? openCodeReview(flags.peerTimeout, flags.peerBinary && resolve(flags.peerBinary))
    : undefined;
  const ours = ocrHooks(reviewOptions(flags), flags.config);
  const trials = await runCases(ours, cases, clones, flags.results);
  printScores(ours, trials);
  if (flags.plainRead) {
    const ratio = timeRatio(trials, await runCases(await plainRead(), cases, clones, flags.results));
    console.log(`The median case takes ${ratio.toFixed(2)} times one plain read.\n`);
  }
  if (!peer) return;
  if (flags.peer && flags.peer < trials.length) printScores(ours, trials.slice(0, flags.peer));
  printScores(peer, await runCases(peer, cases.slice(0, flags.peer), clones, flags.results));
}

function reviewOptions({ model, timeout, rules = [] }: Flags): string[] {
  return [
    ...(model ? [] : ['--no-model']),
    ...(timeout ? ['--timeout', `${timeout}`] : []),
    ...rules.flatMap((path) => ['--rules', resolve(path)]),
  ];
}

async function runCases(reviewer: Reviewer, cases: Case[], clones: string, resultsFile?: string): Promise<Trial[]> {
  const saved = resultsFile ? readOutcomes(resultsFile, reviewer) : new Map<string, Outcome>();
  const trials: Trial[] = [];
  for (const benchmarkCase of cases) {
    const { id } = benchmarkCase;
    const outcome = saved.get(id) ?? (await runCase(reviewer, benchmarkCase, clones));
    // Lets Ctrl-C end the run before a review that it cut short is saved.
    await setImmediate();
    if (resultsFile && !saved.has(id)) saveOutcome(resultsFile, reviewer, id, outcome);
    trials.push({ benchmarkCase, outcome });
    const result = `${verdictOf({ benchmarkCase, outcome })}, ${outcome.status}, ${seconds(outcome.ms)}`;
    console.error(printable(`${trials.length}/${cases.length} ${id}: ${result}${saved.has(id) ? ' (saved)' : ''}`));
  }
  return trials;
}

async function runCase(reviewer: Reviewer, benchmarkCase: Case, clones: string): Promise<Outcome> {
  const scratch = mkdtempSync(join(tmpdir(), 'ocr-hooks-benchmark-'));
  try {
    rebuildCase(benchmarkCase, clonePath(clones, benchmarkCase.repo), join(scratch, 'repo'));
    mkdirSync(join(scratch, 'home'));
    return await reviewer.review(join(scratch, 'repo'), join(scratch, 'home'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function printScores({ name, setup }: Reviewer, trials: Trial[]): void {
  console.log(`${printable(`${name} ${setup}`).trim()}\n${scoreTable(trials)}\n`);
}

await runScript(
  new Command('benchmark')
    .description('Review labelled changes from git history, with the model that OCR_HOOKS_* names.')
    .argument('<cases>', 'a JSON Lines file of cases')
    .argument('<clones>', "the folder that holds the cases' repositories")
    .option('--results <file>', 'save each result to this JSON Lines file, and resume from it')
    .option('--id <id>', 'run this case; may be repeated', repeated)
    .addOption(new Option('--kind <kind>', 'run the cases of this kind').choices(['bug', 'clean']))
    .option('--no-model', 'run the rules alone')
    .option('--timeout <seconds>', 'the time limit for each review', positiveInteger)
    .option('--config <file>', 'use this file as the personal config')
    .option('--rules <path>', 'also use this rule file or folder', repeated)
    .option('--plain-read', 'also time one plain read of each case by the same server')
    .option('--peer <count>', 'also run OpenCodeReview, from npm, on the first <count> cases', positiveInteger)
    .option('--peer-timeout <seconds>', 'stop OpenCodeReview after this long on a case', positiveInteger, 300)
    .option('--peer-binary <path>', 'use this copy of OpenCodeReview')
    .action(benchmark),
);
