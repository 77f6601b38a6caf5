import { statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { addedLineNumbers } from '../../change/lines.ts';
import type { Change } from '../../change/types.ts';
import { readTextFile } from '../../config/text-file.ts';
import type { CheckContext, Match } from '../../rules/types.ts';
import { listSome } from '../../text/words.ts';
import { byRepositoryPath, type Coverage, parseLcov } from './lcov.ts';

const LISTED_RUNS = 20;
const reports = new WeakMap<Change, Promise<Coverage | undefined>>();
const toldOfMissing = new WeakSet<Change>();

/** One match for a file, which lists its added lines that the report shows never ran. */
export async function uncoveredLines(report: string, context: CheckContext): Promise<Match[]> {
  const { file } = context;
  const added = addedLineNumbers(file.hunks);
  const coverage = added.length > 0 ? await coverageOf(report, context) : undefined;
  const missed = added.filter((line) => coverage?.get(file.path)?.get(line) === 0);
  const [first] = missed;
  if (!first) return [];
  const isStale = modifiedAt(report, context) < modifiedAt(file.path, context);
  const caveat = isStale ? ` ${report} is older than this file, so run the tests again to be sure.` : '';
  const detail = `${missed.length > 1 ? 'Lines' : 'Line'} ${listSome(runsOf(missed), LISTED_RUNS)}.${caveat}`;
  return [{ startLine: first, endLine: first, detail }];
}

/** Said once for a change, so that a missing report is not taken for full coverage. */
export async function missingReport(report: string, context: CheckContext): Promise<Match[]> {
  const [first] = addedLineNumbers(context.file.hunks);
  if (!first || toldOfMissing.has(context.change)) return [];
  const coverage = await coverageOf(report, context);
  if (coverage?.size) return [];
  toldOfMissing.add(context.change);
  const detail = coverage
    ? `${report} is no lcov report of this repository's files. Have the tests write one, or correct \`coverage\`.`
    : `${report} does not exist. Run the tests with coverage, or correct \`coverage\`.`;
  return [{ startLine: first, endLine: first, detail }];
}

function coverageOf(report: string, context: CheckContext): Promise<Coverage | undefined> {
  if (!reports.has(context.change)) reports.set(context.change, load(report, context));
  return Promise.resolve(reports.get(context.change));
}

/** A report is seldom committed, so it comes from the disk where there is one. */
async function load(report: string, context: CheckContext): Promise<Coverage | undefined> {
  const { root, change } = context;
  const path = posix.normalize(report);
  const isOnDisk = root && modifiedAt(report, context) >= 0;
  const text = isOnDisk ? readTextFile(resolve(root, report), report) : (await change.snapshot.read([path])).get(path);
  return text === undefined
    ? undefined
    : byRepositoryPath(parseLcov(text), path, new Set(await change.snapshot.list()));
}

/** NaN for a file that is not on the disk. */
function modifiedAt(path: string, { root }: CheckContext): number {
  return (root ? statSync(resolve(root, path), { throwIfNoEntry: false })?.mtimeMs : undefined) ?? Number.NaN;
}

function runsOf(lines: number[]): string[] {
  const starts = lines.filter((line, index) => lines[index - 1] !== line - 1);
  const ends = lines.filter((line, index) => lines[index + 1] !== line + 1);
  return starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}-${ends[index]}`));
}
