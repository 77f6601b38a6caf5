import { LIMITS, megabytes } from '../limits.ts';
import { plural } from '../text/words.ts';
import { builtInExclusion } from './exclusions.ts';
import type { FileName } from './file-change.ts';
import type { Omission } from './types.ts';

export interface Sized extends FileName {
  /** Of its versions, in bytes. */
  sizes: number[];
}

const NOT_FILES: Record<string, string> = { '120000': 'symbolic link', '160000': 'submodule' };

/** `mode` is as git writes it: 100644. */
export function omissionByMode(mode: string): Omission | undefined {
  const reason = NOT_FILES[mode];
  return reason ? { state: 'excluded', reason } : undefined;
}

export function bytesOf({ sizes }: Sized): number {
  return sizes.reduce((total, size) => total + size, 0);
}

export function isOversized({ sizes }: Sized): boolean {
  return sizes.some((size) => size > LIMITS.fileBytes);
}

/** Small source files first, so that nothing large, vendored or deleted can crowd them out. */
export function inReadingOrder<T extends Sized>(files: T[]): T[] {
  return files
    .map((file) => ({ file, rank: file.status === 'deleted' ? 2 : builtInExclusion(file.path) ? 1 : 0 }))
    .sort((a, b) => a.rank - b.rank || bytesOf(a.file) - bytesOf(b.file))
    .map(({ file }) => file);
}

/** How much text one change may hold in memory. */
export class Allowance {
  #files = 0;
  #bytes = 0;

  /** Takes the file's share, or says why it may not be read. */
  take(file: Sized): Omission | undefined {
    const reason = this.#limitPassed(file);
    if (!reason) {
      this.#files++;
      this.#bytes += bytesOf(file);
      return undefined;
    }
    return file.status === 'deleted' ? { state: 'excluded', reason: 'deleted' } : { state: 'skipped', reason };
  }

  /** For a file that proved not to be text. */
  giveBack(file: Sized): void {
    this.#files--;
    this.#bytes -= bytesOf(file);
  }

  #limitPassed(file: Sized): string | undefined {
    if (isOversized(file)) {
      return `over the limit of ${megabytes(LIMITS.fileBytes)} a file; add it to exclude_patterns or Git LFS`;
    }
    if (this.#bytes + bytesOf(file) > LIMITS.changeBytes) {
      return `past the limit of ${megabytes(LIMITS.changeBytes)} a change; split it`;
    }
    if (this.#files >= LIMITS.files) return `past the limit of ${plural(LIMITS.files, 'file')} a change; split it`;
    return undefined;
  }
}
