import { hunkRange, overlaps } from '../change/lines.ts';
import type { LineRange, Unit } from '../change/types.ts';
import { maskedLines } from '../secrets/mask.ts';
import { splitLines } from '../text/decode.ts';

export interface Anchor extends LineRange {
  /** The quote is of removed code, so the range is where that code stood. */
  isRemoved?: boolean;
}

const BESIDE_LINES = 2;

/** Finds a quote on or beside the unit's changed lines, whatever its spacing. The model never names a line. */
export async function anchorQuote(quote: string, { file, hunks }: Unit): Promise<Anchor | undefined> {
  const [before, after] = await Promise.all([maskedLines(file.before), maskedLines(file.after)]);
  const changed = hunks.map((hunk) => hunkRange(file, hunk));
  const height = splitLines(quote).length + BESIDE_LINES * 2;

  for (const wanted of readingsOf(quote)) {
    const found = changed.flatMap((range) =>
      occurrences(wanted, after, range.startLine - height, range.endLine + height),
    );
    const within = (slack: number): Anchor | undefined =>
      found.find((place) => changed.some((range) => overlaps(place, range, slack)));
    const removedBy = hunks.find(
      ({ oldStart, oldCount }) => occurrences(wanted, before, oldStart, oldStart + oldCount - 1).length > 0,
    );
    const anchor =
      within(0) ?? (removedBy && { ...hunkRange(file, removedBy), isRemoved: true }) ?? within(BESIDE_LINES);
    if (anchor) return anchor;
  }
  return undefined;
}

/** The quote as it stands, then without what a model adds: a fence, the diff's signs, a search hit's place, the removed lines. */
function readingsOf(quote: string): string[] {
  const lines = splitLines(quote).filter((line) => !/^\s*(```|@@ line)/.test(line));
  const unsigned = (line: string): string => line.replace(/^([+-]|\S+:\d+: )/, '');
  const readings = [lines, lines.filter((line) => !line.startsWith('-')).map(unsigned), lines.map(unsigned)];
  // A bracket or a letter alone stands almost anywhere.
  return readings.map((reading) => squeeze(reading.join(''))).filter((text) => /\w.{2}|.\w.|.{2}\w/.test(text));
}

function occurrences(wanted: string, lines: string[], from: number, upTo: number): LineRange[] {
  const first = Math.max(1, from);
  const squeezed = lines.slice(first - 1, Math.max(0, upTo)).map(squeeze);
  const lineAt = squeezed.flatMap((line, index) => Array<number>(line.length).fill(first + index));
  const text = squeezed.join('');
  const places: LineRange[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    places.push({ startLine: lineAt[at] ?? first, endLine: lineAt[at + wanted.length - 1] ?? first });
  }
  return places;
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}
