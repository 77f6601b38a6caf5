import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

/** One character a byte, so that a person's file is written back as it was, whatever its encoding. */
export function readRaw(file: string): string | undefined {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'latin1') : undefined;
}

/** Unlike existsSync, true for a link that leads nowhere. */
export function isPresent(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

export function isExecutable(file: string): boolean {
  return existsSync(file) && (process.platform === 'win32' || (statSync(file).mode & 0o100) !== 0);
}

/** Changes files only where they differ, and remembers which. */
export class Edits {
  readonly changed = new Set<string>();
  readonly notes: string[] = [];

  /** `raw` is as `readRaw` gives it; undefined deletes the file. */
  put(file: string, raw: string | undefined): void {
    if (readRaw(file) === raw) return;
    if (raw === undefined) rmSync(file);
    else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, raw, 'latin1');
    }
    this.changed.add(file);
  }

  makeExecutable(file: string): void {
    if (isExecutable(file)) return;
    chmodSync(file, 0o755);
    this.changed.add(file);
  }

  move(from: string, to: string): void {
    renameSync(from, to);
    this.changed.add(from).add(to);
  }

  /** Removes each folder that these edits have left empty. */
  prune(...folders: string[]): void {
    for (const folder of folders) {
      const wasEdited = [...this.changed].some((file) => file.startsWith(folder));
      if (wasEdited && existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
    }
  }
}
