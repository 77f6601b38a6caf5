import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { changeInMemory } from '../change/memory.ts';
import type { Change } from '../change/types.ts';
import { packageRoot } from '../package-root.ts';

/** One change in two versions. `code` holds a line with `@@`, where the lines of `right` or `wrong` are added. */
export interface Pair {
  id: string;
  path: string;
  bug: string;
  code: string;
  right: string;
  wrong: string;
}

export type Version = 'right' | 'wrong';

const MARKER = /^([ \t]*)@@\n/m;

/** The languages take turns, so that an exam that stops early has met them all. */
export function loadExam(): Pair[] {
  const folder = join(packageRoot, 'exam');
  const files = readdirSync(folder).sort();
  const byLanguage = files.map((name): Pair[] => parse(readFileSync(join(folder, name), 'utf8')));
  const rounds = Math.max(...byLanguage.map((pairs) => pairs.length));
  return Array.from({ length: rounds }, (_, round) => byLanguage.flatMap((pairs) => pairs[round] ?? [])).flat();
}

/** Both versions only add lines, so the diff's shape does not give the answer away. */
export function changeFor(pair: Pair, version: Version): Change {
  const added = (_: string, indent: string): string => `${pair[version].replace(/^(?=.)/gm, indent)}\n`;
  return changeInMemory(
    { [pair.path]: pair.code.replace(MARKER, '') },
    { [pair.path]: pair.code.replace(MARKER, added) },
  );
}
