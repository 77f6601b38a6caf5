import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export const STATE_VERSION = 1;

/** State can always be made again, so a file that is missing, damaged or of another version reads as absent. */
export function readState<T>(file: string, isValid: (data: T) => boolean): T | undefined {
  try {
    const { version, data } = JSON.parse(readFileSync(file, 'utf8'));
    return version === STATE_VERSION && isValid(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

export function writeState(file: string, data: unknown): void {
  writeWhole(file, JSON.stringify({ version: STATE_VERSION, data }));
}

/** Written aside and renamed, so that a kill or a second hook never leaves half a file. */
export function writeWhole(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** For state that only saves time: a full or read-only disk must not stop a commit. */
export function tryWriteState(file: string, data: unknown): boolean {
  try {
    writeState(file, data);
    return true;
  } catch {
    return false;
  }
}
