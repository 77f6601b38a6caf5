// Prints benchmark cases that nobody chose or read, so that no rule can have been fitted to them.
import { Command, Option } from 'commander';
import { changedLineCount, hunkRange } from '../lib/change/lines.ts';
import { positiveInteger } from '../lib/cli/arguments.ts';
import { openRepository, type Repository } from '../lib/git/repository.ts';
import { isSource, lastCommits } from '../lib/replay/replay.ts';
import { commitChange, rangeChange } from '../lib/sources/commits.ts';
import { unitsOf } from '../lib/units/units.ts';
import { type Case, readCases } from './benchmark/cases.ts';
import { clonePath } from './benchmark/clones.ts';
import { runScript } from './benchmark/run-script.ts';
import { readSources } from './benchmark/sources.ts';

interface Flags {
  kind: Case['kind'];
  count: number;
  except?: string;
}

type Found = Omit<Extract<Case, { kind: 'bug' }>, 'id' | 'kind' | 'repo'> | Pick<Case, 'base' | 'head' | 'paths'>;

const SEARCHED_COMMITS = { bug: 3000, clean: 200 };
const FIX = /\bfix(e[sd])?\b/i;
const NO_BUG =
  /typo|docs?\b|comment|lint|style|format|test|spell|warning|clippy|types?\b|example|build|\bci\b|deprecat/i;
const FIX_LINES = 10;

/** A small fix to one source file, in reverse: each line that it changed counts as the defect. */
async function reversedFix(repo: Repository, commit: string, parent: string): Promise<Found | undefined> {
  const change = await rangeChange(repo, `${commit}..${parent}`);
  const [file, ...others] = change.files.filter(isSource);
  if (file?.status !== 'modified' || others.length > 0 || changedLineCount(file.hunks) > FIX_LINES) return undefined;
  const [lines, ...also] = file.hunks
    .map((hunk) => hunkRange(file, hunk))
    .map(({ startLine, endLine }): [number, number] => [startLine, endLine]);
  if (!lines || unitsOf(file, change, FIX_LINES).length === 0) return undefined;
  return { base: commit, head: parent, paths: [file.path], lines, also_lines: also };
}

/** A commit's source files, if it adds code to any. */
async function ordinaryCommit(repo: Repository, commit: string, parent: string): Promise<Found | undefined> {
  const change = await commitChange(repo, commit);
  const files = change.files.filter(isSource);
  const addsCode = files.some((file) =>
    unitsOf(file, change, Infinity).some(({ hunks }) => hunks.some(({ newCount }) => newCount > 0)),
  );
  const paths = [...new Set(files.flatMap(({ path, oldPath }) => [oldPath, path]))];
  return addsCode ? { base: parent, head: commit, paths } : undefined;
}

async function mine(reposFile: string, clones: string, { kind, count, except }: Flags): Promise<void> {
  const known = new Set(except ? readCases(except).flatMap(({ base, head }) => [base, head]) : []);
  const cases: object[] = [];
  for (const source of readSources(reposFile)) {
    const repo = await openRepository(clonePath(clones, source.repo));
    for (const { id, subject } of await lastCommits(repo, source.tip, SEARCHED_COMMITS[kind])) {
      if (known.has(id) || (kind === 'bug' && (!FIX.test(subject) || NO_BUG.test(subject)))) continue;
      const [parent] = await repo.gitLines(['rev-parse', `${id}^@`]);
      const found = parent && (await (kind === 'bug' ? reversedFix : ordinaryCommit)(repo, id, parent));
      if (found) cases.push({ id: `${source.repo}@${id.slice(0, 8)}`, kind, repo: source.repo, ...found });
    }
  }
  const step = Math.max(1, cases.length / count);
  for (let at = 0; Math.round(at) < cases.length; at += step) console.log(JSON.stringify(cases[Math.round(at)]));
}

await runScript(
  new Command('mine-cases')
    .description('Print cases for the benchmark, spread evenly over the history of some repositories.')
    .argument('<repos>', 'JSON Lines: {"repo": "owner/name", "tip": "<commit>"}')
    .argument('<clones>', "the folder that holds the repositories' clones")
    .addOption(
      new Option('--kind <kind>', 'bug: small fixes in reverse; clean: ordinary commits of the last 200')
        .choices(['bug', 'clean'])
        .makeOptionMandatory(),
    )
    .option('-n, --count <cases>', 'how many to print', positiveInteger, 150)
    .option('--except <cases>', 'leave out the commits of this cases file')
    .action(mine),
);
