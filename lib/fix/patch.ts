import { isUtf8 } from 'node:buffer';
import { formatPatch, type StructuredPatch, structuredPatch } from 'diff';
import { UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { maskedLines } from '../secrets/mask.ts';
import { printable, printableLines } from '../text/words.ts';
import { binaryHunk } from './binary-patch.ts';
import { type Draft, linesOf } from './draft.ts';

const CONTEXT_LINES = 3;

/** The edit for people to read: secrets masked, nothing that a terminal would obey. */
export async function shownDiff({ path, disk }: Draft): Promise<string[]> {
  const masked = async (bytes?: Buffer): Promise<string> => asText(await maskedLines(linesOf(bytes)));
  const { hunks } = compare(path, await masked(disk.original), await masked(disk.edited));
  return hunks.flatMap((hunk) => [`${path}:${hunk.newStart}`, ...hunk.lines].map(printable));
}

/**
 * The edit as a patch of the working tree. A text patch has to quote the old lines exactly, so where they hold a secret
 * or are not plain UTF-8 it is a binary one, after the readable diff as a comment.
 */
export async function patchOf(draft: Draft, repo: Repository): Promise<string> {
  const { original = Buffer.alloc(0), edited } = draft.disk;
  const patch = compare(draft.path, original.toString(), edited.toString());
  if (!draft.disk.original) return formatPatch({ ...patch, oldFileName: '/dev/null', isCreate: true });
  if (isUtf8(original) && (await isFitToShow(patch, draft))) return formatPatch(patch);

  const comment = (await shownDiff(draft)).map((line) => `# ${line}\n`).join('');
  return comment + formatPatch({ ...patch, hunks: [] }) + (await binaryPatch(draft.path, original, edited, repo));
}

function compare(path: string, before: string, after: string): StructuredPatch {
  const patch = structuredPatch(`a/${path}`, `b/${path}`, before, after, '', '', { context: CONTEXT_LINES });
  return { ...patch, isGit: true };
}

function asText(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

async function isFitToShow(patch: StructuredPatch, { disk }: Draft): Promise<boolean> {
  const safe = new Set([...(await maskedLines(linesOf(disk.original))), ...(await maskedLines(linesOf(disk.edited)))]);
  const quoted = patch.hunks.flatMap((hunk) => hunk.lines).filter((line) => !line.startsWith('\\'));
  return quoted
    .map((line) => line.replace(/^.\ufeff?|\r$/g, ''))
    .every((line) => safe.has(line) && printableLines(line) === line);
}

async function binaryPatch(path: string, original: Buffer, edited: Buffer, repo: Repository): Promise<string> {
  const idOf = async (input: Buffer, how: string): Promise<string> =>
    (await repo.git(['hash-object', how, '--stdin'], { input })).toString().trim();
  const [oldId, newId] = [await idOf(original, `--path=${path}`), await idOf(edited, `--path=${path}`)];
  // `git apply` patches the file as git would store it, which autocrlf or an attribute may make another.
  for (const stored of STORED_FORMS) {
    if ((await idOf(stored(original), '--no-filters')) !== oldId) continue;
    return `index ${oldId}..${newId}\n${binaryHunk(stored(original), stored(edited))}`;
  }
  throw new UserError(`A git filter rewrites ${path}, so no patch can be made for it. Run this without --dry-run.`);
}

const STORED_FORMS: ((bytes: Buffer) => Buffer)[] = [
  (bytes) => bytes,
  (bytes) => Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'),
];
