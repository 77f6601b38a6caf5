import { posix } from 'node:path';
import { exclusionOf } from '../change/exclusions.ts';
import { unreadFile } from '../change/file-change.ts';
import { isCredentialFile, isTestPath } from '../change/file-kind.ts';
import type { Change } from '../change/types.ts';
import { append, inBatches } from './groups.ts';
import { analysedLanguage } from './languages/index.ts';
import { foldersAbove, moduleWord } from './paths.ts';
import { projectsOf } from './project.ts';

/** A word to look for, and the file whose declaration it names. */
export interface Sought {
  word: string;
  origin: string;
}

/** git tries each text in turn. Past this many, one pass over the files here is quicker, and stays linear. */
const MAX_SEARCHED_WORDS = 24;
const READ_AT_ONCE = 500;
const READ_FOR_EACH_PARSED = 10;
/** A name like `get` is everywhere. Of the files that show no sign of its module, only so many are parsed. */
const MAX_DISTANT_FILES = 60;

export function isReviewedPath(path: string, excluded: string[]): boolean {
  const file = unreadFile({ path, oldPath: path, status: 'modified' });
  return !isCredentialFile(path) && !exclusionOf(file, excluded);
}

/** The files that may use what is sought, the likeliest first, each with the words that it holds. */
export async function filesMentioning(
  change: Change,
  sought: Sought[],
  excluded: string[],
  most = Infinity,
): Promise<Map<string, string[]>> {
  const origins = new Map<string, string[]>();
  for (const { word, origin } of sought) append(origins, word, origin);
  const families = new Set(sought.map(({ origin }) => analysedLanguage(origin)?.family));
  const isWanted = (path: string): boolean =>
    families.has(analysedLanguage(path)?.family ?? '') && isReviewedPath(path, excluded);
  const { after } = projectsOf(change);
  const found = await candidates(change, [...origins.keys()], isWanted);
  if (found.length === 0) return new Map();
  const paths = nearestFirst(await after.existing(found), sought[0]?.origin ?? '').slice(
    0,
    most * READ_FOR_EACH_PARSED,
  );

  const signs = new Map(
    [...origins].map(([word, from]) => [
      word,
      { modules: new Set(from.map(moduleWord)), folders: new Set(from.map(posix.dirname)) },
    ]),
  );
  const near: [string, string[]][] = [];
  const distant: [string, string[]][] = [];
  for (const batch of inBatches(paths, READ_AT_ONCE)) {
    const texts = await Promise.all(batch.map((path) => after.text(path)));
    for (const [index, path] of batch.entries()) {
      const words = [...new Set(texts[index]?.match(/[\p{L}\w$]+/gu))];
      const held = words.filter((word) => origins.has(word));
      const isNear = held.some((word) => {
        const sign = signs.get(word);
        return sign?.folders.has(posix.dirname(path)) || words.some((other) => sign?.modules.has(other));
      });
      if (held.length > 0) (isNear ? near : distant).push([path, held]);
    }
  }
  return new Map([...near, ...distant.slice(0, MAX_DISTANT_FILES)].slice(0, most));
}

/** Tests come last. */
export function nearestFirst(paths: string[], origin: string): string[] {
  const folders = foldersAbove(origin);
  const distance = (path: string): number =>
    folders.findIndex((folder) => folder === '.' || path.startsWith(`${folder}/`)) +
    (isTestPath(path) ? folders.length : 0);
  const ranked = paths.toSorted().map((path) => ({ path, distance: distance(path) }));
  return ranked.sort((a, b) => a.distance - b.distance).map(({ path }) => path);
}

async function candidates(change: Change, words: string[], isWanted: (path: string) => boolean): Promise<string[]> {
  if (words.length === 0) return [];
  if (words.length > MAX_SEARCHED_WORDS) return (await change.snapshot.list()).filter(isWanted);
  // The listing is needed next, so both run at once.
  const [hits] = await Promise.all([
    change.snapshot.search({ texts: words, wholeWord: true, pathsOnly: true }),
    change.snapshot.list(),
  ]);
  return [...new Set(hits.map((hit) => hit.path))].filter(isWanted);
}
