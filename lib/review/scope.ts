import { type Exclusion, exclusionOf } from '../change/exclusions.ts';
import { wholeFileHunks } from '../change/lines.ts';
import type { Change, FileChange } from '../change/types.ts';

export interface ScopedFile {
  file: FileChange;
  change: Change;
  exclusion?: Exclusion;
}

export function scopeFiles(changes: Change[], patterns: string[]): ScopedFile[] {
  return changes.flatMap((change) =>
    change.files.map((file) => {
      const exclusion = exclusionOf(file, patterns);
      // What moves out of an excluded folder has never been reviewed.
      const emerged = !exclusion && file.status === 'renamed' && exclusionOf(file, patterns, file.oldPath);
      return { file: emerged ? asNew(file) : file, change, exclusion };
    }),
  );
}

function asNew(file: FileChange): FileChange {
  return { ...file, status: 'added', before: [], hunks: wholeFileHunks([], file.after) };
}
