import { LIMITS, megabytes } from '../limits.ts';
import type { FileChange, Omission } from './types.ts';

export interface Candidate {
  /** As git writes it: 100644. */
  mode: string;
  status: FileChange['status'];
  /** Of its versions, in bytes. */
  sizes: number[];
}

const NOT_FILES: Record<string, string> = { '120000': 'symbolic link', '160000': 'submodule' };

/** Why each file may not be read. The smallest are let in first, so that large assets cannot crowd out the source. */
export function omissionsOf(candidates: Candidate[]): (Omission | undefined)[] {
  const omissions = candidates.map(({ mode }) => omissionByMode(mode));
  const queue = candidates
    .map(({ status, sizes }, index) => ({ index, sizes, isDeleted: status === 'deleted', bytes: sum(sizes) }))
    .filter(({ index }) => !omissions[index])
    .sort((a, b) => Number(a.isDeleted) - Number(b.isDeleted) || a.bytes - b.bytes);
  let files = 0;
  let total = 0;
  for (const { index, sizes, isDeleted, bytes } of queue) {
    const reason = limitPassed(Math.max(...sizes), total + bytes, files + 1);
    if (reason) {
      omissions[index] = isDeleted ? { state: 'excluded', reason: 'deleted' } : { state: 'skipped', reason };
    } else {
      files++;
      total += bytes;
    }
  }
  return omissions;
}

export function omissionByMode(mode: string): Omission | undefined {
  const reason = NOT_FILES[mode];
  return reason ? { state: 'excluded', reason } : undefined;
}

function limitPassed(fileBytes: number, changeBytes: number, files: number): string | undefined {
  if (fileBytes > LIMITS.fileBytes) {
    return `over the limit of ${megabytes(LIMITS.fileBytes)} a file; add it to exclude_patterns or Git LFS`;
  }
  if (changeBytes > LIMITS.changeBytes) return `past the limit of ${megabytes(LIMITS.changeBytes)} a change; split it`;
  return files > LIMITS.files ? `past the limit of ${LIMITS.files} files a change; split it` : undefined;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
