import type { StructuredPatch } from 'diff';
import { omissionByMode } from '../change/allowance.ts';
import { binaryFile, type FileName, fileChange, unreadFile } from '../change/file-change.ts';
import type { FileChange } from '../change/types.ts';
import { LIMITS } from '../limits.ts';

/** One side of a hunk, with its context lines. */
interface Side {
  /** Counts from 0. */
  start: number;
  lines: string[];
}

export function nameOf(patch: StructuredPatch): FileName {
  const names = [patch.oldFileName, patch.newFileName].map((name) => (name === '/dev/null' ? undefined : name));
  // With diff.noprefix both names are alike; any prefixes tell the two sides apart.
  const prefixed = names[0] !== names[1] && names.every((name) => !name || /^[abciow12]\//.test(name));
  const [from, to] = names.map((name) => (prefixed ? name?.slice(2) : name));
  const status =
    !from || patch.isCreate ? 'added' : !to || patch.isDelete ? 'deleted' : from === to ? 'modified' : 'renamed';
  return { path: to ?? from ?? '', oldPath: from ?? to ?? '', status };
}

/** If `known` is the file's old or new version, the patch is seen in the whole file; otherwise only its own lines. */
export function patchedFile(patch: StructuredPatch, known: string[]): FileChange {
  const name = nameOf(patch);
  if (patch.isBinary) return binaryFile(name, 'the diff calls it binary; make it with `git diff --text`');
  const notAFile = omissionByMode(patch.newMode ?? patch.oldMode ?? '');
  if (notAFile) return unreadFile(name, notAFile);
  if (patch.hunks.some((hunk) => Math.max(hunk.oldStart, hunk.newStart) > LIMITS.patchLine)) {
    return unreadFile(name, { state: 'skipped', reason: `a hunk starts past the limit of line ${LIMITS.patchLine}` });
  }
  const olds = patch.hunks.map((hunk) => sideOf(hunk.oldStart, hunk.lines, '-'));
  const news = patch.hunks.map((hunk) => sideOf(hunk.newStart, hunk.lines, '+'));
  const isWhole = name.status === 'added' || name.status === 'deleted';
  const whole = isWhole ? undefined : wholeVersions(known, olds, news);
  const [before, after] = whole ?? [placeSides(olds), placeSides(news)];
  const hunks = olds.map((old, index) => ({
    oldStart: old.start + 1,
    oldCount: old.lines.length,
    newStart: (news[index]?.start ?? 0) + 1,
    newCount: news[index]?.lines.length ?? 0,
  }));
  const join = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
  return { ...fileChange(name, join(before), join(after), hunks), fragmentary: !isWhole && !whole };
}

function sideOf(start: number, lines: string[], mark: string): Side {
  const own = lines.filter((line) => line === '' || line[0] === ' ' || line[0] === mark);
  return { start: Math.max(start - 1, 0), lines: own.map((line) => line.slice(1)) };
}

function wholeVersions(known: string[], olds: Side[], news: Side[]): [string[], string[]] | undefined {
  const fits = (sides: Side[]): boolean =>
    known.length > 0 &&
    sides.every(({ start, lines }) => start <= known.length && lines.every((line, at) => known[start + at] === line));
  const size = (sides: Side[]): number => sides.reduce((sum, side) => sum + side.lines.length, 0);
  // Both fit where a patch only appends or only cuts the end; the side with more lines is the better evidence.
  if (fits(olds) && (!fits(news) || size(olds) > size(news))) return [known, replaceSides(known, olds, news)];
  return fits(news) ? [replaceSides(known, news, olds), known] : undefined;
}

function replaceSides(lines: string[], from: Side[], to: Side[]): string[] {
  const ends = [0, ...from.map((side) => side.start + side.lines.length)];
  return ends.flatMap((end, index) => lines.slice(end, from[index]?.start).concat(to[index]?.lines ?? []));
}

function placeSides(sides: Side[]): string[] {
  const lines: string[] = [];
  for (const { start, lines: own } of sides) {
    while (lines.length < start) lines.push('');
    for (const line of own) lines.push(line);
  }
  return lines;
}
