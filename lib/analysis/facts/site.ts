import type { Change, FileChange, Hunk } from '../../change/types.ts';

/** The hunks of one file that facts are gathered for. */
export interface Site {
  file: FileChange;
  hunks: Hunk[];
  change: Change;
  excluded: string[];
}

/** Names no line number, which would change the cache key whenever the other file grew. */
export function quoted({ path, code }: { path: string; code: string }): string {
  return `${path}: ${code}`;
}
