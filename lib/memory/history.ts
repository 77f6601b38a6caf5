import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../git/repository.ts';
import { HISTORY_VERSION, type ReviewRecord } from './record.ts';

/** Some hundreds of reviews, which parse in a millisecond or two. */
const RECENT_BYTES = 256 * 1024;
/** Near the longest string that Node can hold. */
const ALL_BYTES = 256 * 1024 * 1024;

type StateHolder = Pick<Repository, 'stateDir'>;

export function historyFile({ stateDir }: StateHolder): string {
  return join(stateDir, 'history.jsonl');
}

/** One write in append mode, which the system keeps apart from another hook's. Throws if the disk refuses it. */
export function appendRecord(repo: StateHolder, record: ReviewRecord): void {
  mkdirSync(repo.stateDir, { recursive: true });
  // A writer that was killed left no newline, and its stump would take this record down with it.
  const afterStump = /[^\n]/.test(readTail(historyFile(repo), 1));
  appendFileSync(historyFile(repo), `${afterStump ? '\n' : ''}${JSON.stringify(record)}\n`);
}

/** The end of the history, oldest first, at a cost that does not grow with it. Throws if it cannot be read. */
export function recentRecords(repo: StateHolder): ReviewRecord[] {
  return parseRecords(readTail(historyFile(repo), RECENT_BYTES));
}

export function allRecords(repo: StateHolder): ReviewRecord[] {
  return parseRecords(readTail(historyFile(repo), ALL_BYTES));
}

function readTail(file: string, bytes: number): string {
  let handle: number;
  try {
    handle = openSync(file, 'r');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw error;
  }
  try {
    const { size } = fstatSync(handle);
    const tail = Buffer.allocUnsafe(Math.min(size, bytes));
    return tail.toString('utf8', 0, readSync(handle, tail, 0, tail.length, size - tail.length));
  } finally {
    closeSync(handle);
  }
}

/** Passes over lines that are cut, damaged or of another version. */
function parseRecords(text: string): ReviewRecord[] {
  return text.split('\n').flatMap((line) => {
    // Looking for the start also saves a record that landed right behind a stump.
    const start = line.lastIndexOf('{"version":');
    try {
      const record = start < 0 ? undefined : JSON.parse(line.slice(start));
      return record && isWhole(record) ? [record] : [];
    } catch {
      return [];
    }
  });
}

function isWhole(record: ReviewRecord): boolean {
  const { id, time, label, status, verdict, elapsedMs, findings, dismissed, resolved, replaced } = record;
  return (
    record.version === HISTORY_VERSION &&
    areTexts(id, time, label, status, verdict, record.author ?? '') &&
    [Date.parse(time), elapsedMs, record.files].every(Number.isFinite) &&
    Array.isArray(replaced) &&
    [findings, dismissed, resolved].every((list) =>
      list.every((finding) => areTexts(finding.id, finding.path, finding.ruleId, finding.message)),
    )
  );
}

export function areTexts(...values: unknown[]): boolean {
  return values.every((value) => typeof value === 'string');
}
