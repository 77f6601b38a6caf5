import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { parsePatch, type StructuredPatch } from 'diff';
import { type FileName, fileChange, unreadFile } from '../change/file-change.ts';
import { overlaySnapshot } from '../change/memory.ts';
import type { Change, FileChange, Snapshot } from '../change/types.ts';
import { messageOf, UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { worktreeSnapshot } from '../git/snapshot.ts';
import { decode, splitLines } from '../text/decode.ts';

interface Side {
  start: number;
  lines: string[];
}

export async function diffFileChange(repo: Repository, file: string): Promise<Change> {
  if (file === '-' && process.stdin.isTTY) throw new UserError('--diff-file - reads a pipe: `git diff | ocr-hooks …`.');
  const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file)).catch((error: unknown) => {
    throw new UserError(`Cannot read the diff: ${messageOf(error)}. Check the path.`);
  });
  return patchChange(decode(bytes), file === '-' ? 'the piped diff' : file, worktreeSnapshot(repo));
}

/** Where `base` holds a file's old or new version, the patch is seen in its whole file; otherwise only its own lines. */
export async function patchChange(text: string, label: string, base?: Snapshot): Promise<Change> {
  const patches = parse(text, label);
  const known = await base?.read(patches.map(nameOf).flatMap(({ path, oldPath }) => [path, oldPath]));
  const files = patches.map((patch) => {
    const name = nameOf(patch);
    if (patch.isBinary) return unreadFile(name, { state: 'excluded', reason: 'binary' });
    return rebuild(name, patch, splitLines(known?.get(name.path) ?? known?.get(name.oldPath) ?? ''));
  });
  const texts = files.map((file) => [file.path, file.status === 'deleted' ? null : file.after.join('\n')]);
  return { label, snapshot: overlaySnapshot(Object.fromEntries(texts), base), files, commits: [] };
}

function parse(text: string, label: string): StructuredPatch[] {
  const remedy = 'Make it with `git diff --no-color`.';
  if (/^diff --(cc|combined) /m.test(text))
    throw new UserError(`${label} is a combined diff. Use --commit for a merge.`);
  let patches: StructuredPatch[];
  try {
    patches = parsePatch(text.replaceAll('\r\n', '\n')).filter((patch) => patch.oldFileName || patch.newFileName);
  } catch (error) {
    throw new UserError(`${label} is not a whole unified diff: ${messageOf(error)}. ${remedy}`);
  }
  if (patches.length === 0 && text.trim()) throw new UserError(`${label} holds no unified diff. ${remedy}`);
  return patches;
}

function nameOf(patch: StructuredPatch): FileName {
  const names = [patch.oldFileName, patch.newFileName].map((name) => (name === '/dev/null' ? undefined : name));
  // With diff.noprefix both names are alike; any prefixes tell the two sides apart.
  const prefixed = names[0] !== names[1] && names.every((name) => !name || /^[abciow12]\//.test(name));
  const [from, to] = names.map((name) => (prefixed ? name?.slice(2) : name));
  const status =
    !from || patch.isCreate ? 'added' : !to || patch.isDelete ? 'deleted' : from === to ? 'modified' : 'renamed';
  return { path: to ?? from ?? '', oldPath: from ?? to ?? '', status };
}

function rebuild(name: FileName, patch: StructuredPatch, known: string[]): FileChange {
  const side = (start: number, lines: string[], mark: string): Side => ({
    start: Math.max(start - 1, 0),
    lines: lines.filter((line) => line === '' || line[0] === ' ' || line[0] === mark).map((line) => line.slice(1)),
  });
  const olds = patch.hunks.map((hunk) => side(hunk.oldStart, hunk.lines, '-'));
  const news = patch.hunks.map((hunk) => side(hunk.newStart, hunk.lines, '+'));
  const isWhole = name.status === 'added' || name.status === 'deleted';
  const source = isWhole ? [] : known;
  const fits = (sides: Side[]): boolean =>
    source.length > 0 && sides.every(({ start, lines }) => lines.every((line, at) => source[start + at] === line));

  const [before, after] = fits(news)
    ? [replaceSides(source, news, olds), source]
    : fits(olds)
      ? [source, replaceSides(source, olds, news)]
      : [placeSides(olds), placeSides(news)];
  const hunks = olds.map((old, index) => ({
    oldStart: old.start + 1,
    oldCount: old.lines.length,
    newStart: (news[index]?.start ?? 0) + 1,
    newCount: news[index]?.lines.length ?? 0,
  }));
  const join = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
  return { ...fileChange(name, join(before), join(after), hunks), fragmentary: !(isWhole || fits(news) || fits(olds)) };
}

function replaceSides(lines: string[], from: Side[], to: Side[]): string[] {
  const ends = [0, ...from.map((side) => side.start + side.lines.length)];
  return ends.flatMap((end, index) => lines.slice(end, from[index]?.start).concat(to[index]?.lines ?? []));
}

function placeSides(sides: Side[]): string[] {
  const lines: string[] = [];
  for (const { start, lines: own } of sides) for (const [offset, line] of own.entries()) lines[start + offset] = line;
  return Array.from(lines, (line) => line ?? '');
}
