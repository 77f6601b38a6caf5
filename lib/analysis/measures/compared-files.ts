import type { Change, FileChange } from '../../change/types.ts';

/** Comparing every file with every other must not make a huge change slow. */
const MAX_COMPARED_FILES = 200;

/** The changed files that code in `file` may have been moved or copied from, itself among them. */
export function filesToCompare(file: FileChange, change: Change): FileChange[] {
  const others = change.files.length > MAX_COMPARED_FILES ? [] : change.files;
  return [file, ...others.filter((other) => other.path !== file.path && !other.isTest && !other.fragmentary)];
}
