import { posix } from 'node:path';

/** Nearest first, ending with `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)];
}

/** A word that an import of the file must hold, unless it goes through another module. */
export function moduleWord(path: string): string {
  const stem = posix.basename(path).replace(/(\.d)?\.([cm]?[jt]sx?|pyi?|java|rs)$/, '');
  const standsForFolder = /^(index|__init__|mod)$|\.go$/.test(stem);
  const words = (standsForFolder ? posix.basename(posix.dirname(path)) : stem).match(/\w+/g) ?? [stem];
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest));
}
