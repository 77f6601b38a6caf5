import { createReadStream } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { parsePatch, type StructuredPatch } from 'diff';
import { overlaySnapshot } from '../change/memory.ts';
import type { Change, Snapshot } from '../change/types.ts';
import { messageOf, UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { currentSnapshot } from '../git/snapshot.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { decode, splitLines } from '../text/decode.ts';
import { nameOf, patchedFile } from './patch-file.ts';

const REMEDY = 'Make it with `git diff`.';

export async function diffFileChange(repo: Repository, file: string): Promise<Change> {
  if (file === '-' && process.stdin.isTTY) throw new UserError('--diff-file - reads a pipe: `git diff | ocr-hooks …`.');
  const bytes = await readAll(file === '-' ? process.stdin : createReadStream(file)).catch((error: unknown) => {
    throw new UserError(`Cannot read the diff: ${messageOf(error)}. Check the path.`);
  });
  const label = file === '-' ? 'the piped diff' : file;
  if (!bytes) throw new UserError(`${label} is over the limit of ${megabytes(LIMITS.changeBytes)} a change. Split it.`);
  return patchChange(decode(bytes), label, currentSnapshot(repo));
}

/** `base` lends the rest of each patched file, where it holds the old or the new version. */
export async function patchChange(text: string, label: string, base?: Snapshot): Promise<Change> {
  const patches = parse(text, label);
  const known = await base?.read(patches.map(nameOf).flatMap(({ path, oldPath }) => [path, oldPath]));
  const files = patches.map((patch) => {
    const { path, oldPath } = nameOf(patch);
    return patchedFile(patch, splitLines(known?.get(path) ?? known?.get(oldPath) ?? ''));
  });
  const gone = files.filter((file) => file.status === 'renamed').map((file) => [file.oldPath, null]);
  const texts = files.map((file) => [file.path, file.status === 'deleted' ? null : file.after.join('\n')]);
  return { label, snapshot: overlaySnapshot(Object.fromEntries([...gone, ...texts]), base), files, commits: [] };
}

/** Undefined past the limit. */
async function readAll(stream: AsyncIterable<Buffer>): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    if (bytes > LIMITS.changeBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parse(given: string, label: string): StructuredPatch[] {
  // With color.ui=always, even a redirected `git diff` is coloured.
  const text = (given.startsWith('\x1b[') ? stripVTControlCharacters(given) : given).replaceAll('\r\n', '\n');
  if (/^diff --(cc|combined) /m.test(text)) {
    throw new UserError(`${label} is a combined diff. Use --commit for a merge.`);
  }
  try {
    const patches = parsePatch(markBinaries(text));
    for (const patch of patches) checkHunks(patch);
    const named = patches.filter((patch) => patch.oldFileName || patch.newFileName);
    if (named.length === 0 && text.trim()) throw new Error('it names no changed file');
    return named;
  } catch (error) {
    // The parser's message may go on to quote a line, and with it a secret.
    const cause = messageOf(error).replace(/ contained invalid line .*/s, ' ends early');
    throw new UserError(`${label} is not a whole unified diff: ${cause}. ${REMEDY}`);
  }
}

/** The parser passes over the payload of `git diff --binary`, which would leave its file looking unchanged. */
function markBinaries(text: string): string {
  return text.replace(/^GIT binary patch$/gm, 'Binary files differ');
}

function checkHunks({ newFileName, hunks }: StructuredPatch): void {
  if (hunks.length > 0 && !newFileName) throw new Error('a hunk has no file name above it');
  let nextLine = 0;
  for (const { oldStart, newStart, newLines } of hunks) {
    if (Number.isNaN(oldStart) || !(newStart >= nextLine)) throw new Error(`a hunk of ${newFileName} is out of place`);
    nextLine = newStart + newLines;
  }
}
