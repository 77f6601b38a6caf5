import { isTestPath, languageOf } from '../change/file-kind.ts';
import { hunkRange } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import type { Severity } from '../review/severity.ts';
import type { RelatedLocation } from '../review/types.ts';
import type { CheckContext, Match } from '../rules/types.ts';
import { clip, listSome } from '../text/words.ts';
import { apiDiff } from './api-diff.ts';
import { type Breakage, brokenBy } from './breakage.ts';
import { groupBy } from './groups.ts';
import { shownName } from './names.ts';
import { isGone } from './reach.ts';

type Removal = Extract<Breakage, { kind: 'removed' }>;
type Misfit = Extract<Breakage, { kind: 'misfit' }>;

const NAMED_PLACES = 3;
const RELATED_PLACES = 10;
const QUOTED_CHARACTERS = 2000;
/** Code that is often kept broken or out of date on purpose. */
const SAMPLES = /(^|\/)(examples?|samples?|templates?|docs?)\//i;

/** One match for each declaration, at the line that changed it, with the places that it breaks. */
export async function impactOf(kind: Breakage['kind'], { file, change, config }: CheckContext): Promise<Match[]> {
  const all = await brokenBy(file, change, config.review.exclude_patterns);
  if (kind === 'misfit') {
    const misfits = groupBy(
      all.filter((each) => each.kind === 'misfit'),
      ({ after }) => after.definitions[0]?.name ?? '',
    );
    return [...misfits].map(([name, group]) => misfitMatch(file, name, group));
  }
  const removals = all.filter((each) => each.kind === 'removed');
  // The gate keeps one finding of a rule for each line.
  return [...groupBy(removals, ({ cause }) => (isGone(file) ? 1 : lineAfter(file, cause.line)))].map(([line, group]) =>
    removalMatch(file, line, group),
  );
}

function removalMatch(file: FileChange, line: number, group: Removal[]): Match {
  const names = [...new Set(group.map(({ cause }) => `\`${shownName(cause.name)}\``))];
  const what = isGone(file)
    ? `${file.oldPath} is`
    : `${listSome(names, NAMED_PLACES)} ${names.length > 1 ? 'are' : 'is'}`;
  const related = placesOf(group);
  return {
    startLine: line,
    endLine: line,
    wholeFile: isGone(file),
    // A deleted file may now be generated, or come from a dependency.
    severity: file.status !== 'deleted' && group.some(isCertainRemoval) ? 'critical' : 'high',
    detail: `${what} still used at ${listSome(
      related.map(({ path, line }) => `${path}:${line}`),
      NAMED_PLACES,
    )}.`,
    related: related.slice(0, RELATED_PLACES),
  };
}

/** A member can be added at run time, and `require` fails only when the missing name is called. */
function isCertainRemoval({ use, cause }: Removal): boolean {
  return (
    isProductCode(use.path) && !cause.name.includes('.') && (use.call !== undefined || (!use.manner && !!use.isImport))
  );
}

function misfitMatch(file: FileChange, name: string, group: Misfit[]): Match {
  const altered = apiDiff(file).altered;
  const initializer = altered.find((each) => [`${name}.constructor`, `${name}.__init__`].includes(each.name));
  const start = (initializer ?? altered.find((each) => each.name === name))?.after[0]?.startLine ?? 1;
  const ranges = file.hunks.map((hunk) => hunkRange(file, hunk));
  const changed = ranges.find(({ endLine }) => endLine >= start);
  const line = changed ? Math.max(start, changed.startLine) : (ranges.at(-1)?.endLine ?? 1);
  const reasons = new Set(group.map(({ use, reason }) => `${use.path}:${use.line} ${reason}`));
  return {
    startLine: line,
    endLine: line,
    severity: severityOf(group),
    detail: `Of the calls to \`${shownName(name)}\`, ${listSome([...reasons], NAMED_PLACES)}.`,
    related: placesOf(group).slice(0, RELATED_PLACES),
  };
}

/** JavaScript runs a call with any arguments. Elsewhere it fails, unless a subtype's method is the one called. */
function severityOf(group: Misfit[]): Severity {
  const isCertain = ({ use, after }: Misfit): boolean =>
    isProductCode(use.path) &&
    !after.onInstance &&
    ![use.path, after.path].some((path) => languageOf(path) === 'javascript');
  return group.some(isCertain) ? 'critical' : 'high';
}

function isProductCode(path: string): boolean {
  return !isTestPath(path) && !SAMPLES.test(path);
}

function placesOf(group: Breakage[]): RelatedLocation[] {
  const places = group.map(({ use }) => ({ path: use.path, line: use.line, text: clip(use.code, QUOTED_CHARACTERS) }));
  return [...new Map(places.map((place) => [`${place.path}:${place.line}`, place])).values()];
}

/** Where a removed line stood, in the new file. */
function lineAfter(file: FileChange, oldLine: number): number {
  const hunk = file.hunks.findLast(({ oldStart }) => oldStart <= oldLine);
  if (!hunk) return 1;
  const { startLine, endLine } = hunkRange(file, hunk);
  return Math.min(startLine + oldLine - hunk.oldStart, endLine);
}
