import { isProse, languageOf } from '../../change/file-kind.ts';
import { groupBy } from '../groups.ts';
import { isReviewedPath, nearestFirst } from '../mentions.ts';
import type { Site } from './site.ts';

/** The lines of code, in any language, that hold one of the words. The nearest come first. */
export async function linesHolding(
  { file, change, excluded }: Site,
  words: string[],
): Promise<{ path: string; code: string }[]> {
  if (words.length === 0) return [];
  const hits = groupBy(await change.snapshot.search({ texts: words, wholeWord: true }), (hit) => hit.path);
  const paths = [...hits.keys()].filter((path) => !isProse(languageOf(path)) && isReviewedPath(path, excluded));
  return nearestFirst(paths, file.path)
    .flatMap((path) => (hits.get(path) ?? []).map(({ text }) => ({ path, code: text.trim() })))
    .filter(({ code }) => !/^(\/\/|\/?\*|# )/.test(code));
}
