import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isSeq, Scalar, YAMLSeq } from 'yaml';
import { TEAM_FOLDER } from '../config/paths.ts';
import { messageOf, UserError } from '../errors.ts';
import { replaceLines } from '../fix/replace-lines.ts';
import { decode, splitLines } from '../text/decode.ts';
import { type Dismissal, findDismissalsFile } from './dismissals.ts';
import { documentOf, parseDismissals } from './dismissals-file.ts';

const HEADER = '# Findings that the team has judged wrong or acceptable. Remove an entry to have it reported again.';
const LOCK_TRIES = 40;
const LOCK_PAUSE_MS = 50;

/** Adds the entry, or gives an existing one its new reason. Returns the file's path from the root. */
export async function addDismissal(root: string, dismissal: Dismissal): Promise<string> {
  const file = findDismissalsFile(root) ?? join(root, TEAM_FOLDER, 'dismissed.yaml');
  const shownAs = relative(root, file);
  try {
    await rewrite(file, (bytes) => {
      const lines = splitLines(withEntry(decode(bytes), dismissal, shownAs));
      return replaceLines(bytes, { startLine: 1, endLine: Infinity }, lines);
    });
  } catch (error) {
    throw new UserError(`Nothing was dismissed, because ${shownAs} cannot be updated:\n${messageOf(error)}`);
  }
  return shownAs;
}

function withEntry(text: string, dismissal: Dismissal, shownAs: string): string {
  const position = parseDismissals(text, shownAs).findLastIndex(({ id }) => id === dismissal.id);
  let document = documentOf(text);
  if (!document.toJS()) document = documentOf(`${text.trim() ? text.trimEnd() : HEADER}\nversion: 1\n`);

  const existing = isSeq(document.contents) ? document.contents : document.get('dismissed');
  const list = isSeq(existing) ? existing : new YAMLSeq();
  if (list !== existing) document.set('dismissed', list);
  list.flow = false;
  if (position >= 0) list.setIn([position, 'reason'], dismissal.reason);
  // Quoted, so that no other reader of the file takes the id for a number.
  else list.add(document.createNode({ ...dismissal, id: Object.assign(new Scalar(dismissal.id), QUOTED) }));
  return document.toString({ lineWidth: 0 });
}

const QUOTED = { type: Scalar.QUOTE_DOUBLE };

/** As git does it: the new content is written to a lock file, which then takes the file's place. */
async function rewrite(file: string, edit: (bytes: Buffer) => Buffer): Promise<void> {
  const lock = `${file}.lock`;
  mkdirSync(dirname(file), { recursive: true });
  for (let tries = 1; !tryToCreate(lock); tries++) {
    if (tries === LOCK_TRIES) throw new Error(`${lock} exists. Remove it if no other \`dismiss\` is running.`);
    await setTimeout(LOCK_PAUSE_MS);
  }
  try {
    writeFileSync(lock, edit(existsSync(file) ? readFileSync(file) : Buffer.alloc(0)));
    renameSync(lock, file);
  } catch (error) {
    rmSync(lock, { force: true });
    throw error;
  }
}

function tryToCreate(file: string): boolean {
  try {
    writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
