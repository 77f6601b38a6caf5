import { accessSync, constants, lstatSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { decode, splitLines } from '../text/decode.ts';

export interface Version {
  /** Absent for a file that is being created. */
  original?: Buffer;
  edited: Buffer;
}

/** A file's two versions, each edited by itself: that keeps unstaged work out of the index. */
export interface Draft {
  path: string;
  disk: Version;
  index?: Version & { mode: string };
}

export function linesOf(bytes: Buffer = Buffer.alloc(0)): string[] {
  return splitLines(decode(bytes));
}

export function isEdited(version: Version | undefined): version is Version {
  return version !== undefined && !version.edited.equals(version.original ?? Buffer.alloc(0));
}

export async function openDraft(repo: Repository, path: string): Promise<Draft> {
  const original = readOwnFile(repo, path);
  const draft: Draft = { path, disk: { original, edited: original ?? Buffer.alloc(0) } };
  const entries = (await repo.git(['ls-files', '-z', '--stage', '--', path])).toString();
  const [, mode, id, stage] = /^(100\d+) (\w+) (\d)\t/.exec(entries) ?? [];
  if (!mode || !id) return draft;
  if (stage !== '0') throw new UserError(`${path} has a merge conflict; resolve it and run \`git add\` first`);
  const staged = await repo.git(['cat-file', 'blob', id]);
  return { ...draft, index: { mode, original: staged, edited: staged } };
}

/** A write through a link could land outside the repository. */
function readOwnFile(repo: Repository, path: string): Buffer | undefined {
  const file = join(realpathSync(repo.root), path);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile() || realpathSync(file) !== file) throw new UserError(`${path} is not a regular file`);
  return readFileSync(file);
}

/** Whatever can refuse does so before the first change: a read-only file, then a locked index. */
export async function saveDrafts(repo: Repository, drafts: Draft[]): Promise<void> {
  const onDisk = drafts.filter((draft) => isEdited(draft.disk));
  for (const { path, disk } of onDisk) {
    try {
      accessSync(join(repo.root, disk.original ? path : dirname(path)), constants.W_OK);
    } catch (error) {
      throw new UserError(`Nothing was changed, because ${path} cannot be written: ${messageOf(error)}.`);
    }
  }
  let entries = '';
  for (const { path, index } of drafts) {
    if (index && isEdited(index)) entries += `${index.mode} ${await storeBlob(repo, index.edited)}\t${path}\0`;
  }
  if (entries) await repo.git(['update-index', '--add', '-z', '--index-info'], { input: entries });
  // Written in place, which keeps the file's mode and owner.
  for (const { path, disk } of onDisk) writeFileSync(join(repo.root, path), disk.edited);
}

export async function storeBlob(repo: Repository, bytes: Buffer): Promise<string> {
  return (await repo.git(['hash-object', '-w', '--no-filters', '--stdin'], { input: bytes })).toString().trim();
}
