import { anyOfTexts } from '../text/any-of-texts.ts';
import { splitLines } from '../text/decode.ts';
import { fileChange } from './file-change.ts';
import type { Change, SearchHit, SearchQuery, Snapshot } from './types.ts';

type Files = Record<string, string>;

/** A change that exists in no repository: a rule's example, an exam question, the doctor's trial. */
export function changeInMemory(before: Files, after: Files): Change {
  const paths = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const files = paths
    .filter((path) => before[path] !== after[path])
    .map((path) => {
      const status = !(path in before) ? 'added' : path in after ? 'modified' : 'deleted';
      return fileChange({ path, oldPath: path, status }, before[path] ?? '', after[path] ?? '');
    });
  return { label: 'example', snapshot: overlaySnapshot(after), files, commits: [] };
}

/** `files` laid over `base`; a null text removes the file. */
export function overlaySnapshot(files: Record<string, string | null>, base?: Snapshot): Snapshot {
  const texts = Object.entries(files).filter((entry): entry is [string, string] => entry[1] !== null);
  const inBase = (path: string): boolean => !Object.hasOwn(files, path);
  return {
    head: base?.head,
    list: async () => [...texts.map(([path]) => path), ...((await base?.list()) ?? []).filter(inBase)],
    async read(paths) {
      const wanted = new Set(paths);
      const below = (await base?.read(paths.filter(inBase))) ?? [];
      return new Map([...below, ...texts.filter(([path]) => wanted.has(path))]);
    },
    search: async (query) => [
      ...texts.flatMap(([path, text]) => searchText(path, text, query)),
      ...((await base?.search(query)) ?? []).filter((hit) => inBase(hit.path)),
    ],
  };
}

function searchText(path: string, content: string, query: SearchQuery): SearchHit[] {
  if (query.texts.length === 0) return [];
  const any = anyOfTexts(query.texts);
  const pattern = new RegExp(query.wholeWord ? `(?<!\\w)${any}(?!\\w)` : any, query.ignoreCase ? 'i' : '');
  return splitLines(content).flatMap((text, index) => (pattern.test(text) ? [{ path, line: index + 1, text }] : []));
}
