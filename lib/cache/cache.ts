import { readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { LIMITS } from '../limits.ts';
import { readState, tryWriteState } from '../store/state-file.ts';
import { digestOf } from '../text/digest.ts';

/** What one model said of some code, a file to an entry. It only saves time, so no fault of the disk is an error. */
export class Cache {
  #hasGrown = false;

  /** With no folder, nothing is kept. */
  constructor(
    readonly folder: string | undefined,
    readonly modelDigest: string,
  ) {}

  get<T>(key: unknown[], isValid: (entry: T) => boolean): T | undefined {
    const file = this.#fileOf(key);
    const entry = file === undefined ? undefined : readState(file, isValid);
    if (file && entry !== undefined) quietly(() => utimesSync(file, new Date(), new Date()));
    return entry;
  }

  put(key: unknown[], entry: unknown): void {
    const file = this.#fileOf(key);
    if (file && tryWriteState(file, entry)) this.#hasGrown = true;
  }

  /** Removes the entries that were used longest ago. */
  prune(limitBytes: number = LIMITS.cacheBytes): void {
    const { folder } = this;
    if (!folder || !this.#hasGrown) return;
    quietly(() => {
      const files = readdirSync(folder).flatMap((name) => {
        const stats = statSync(join(folder, name), { throwIfNoEntry: false });
        return stats ? [{ name, usedAt: stats.mtimeMs, bytes: Math.max(stats.size, stats.blksize) }] : [];
      });
      let total = 0;
      for (const { name, bytes } of files.sort((a, b) => b.usedAt - a.usedAt)) {
        total += bytes;
        if (total > limitBytes) rmSync(join(folder, name), { force: true });
      }
    });
  }

  #fileOf(key: unknown[]): string | undefined {
    return this.folder && join(this.folder, `${digestOf(manifest.version, this.modelDigest, key).slice(0, 32)}.json`);
  }
}

function quietly(action: () => void): void {
  try {
    action();
  } catch {
    // A read-only disk, or another hook at work in the same folder.
  }
}
