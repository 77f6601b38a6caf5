import { type FileName, fileChange, unreadFile } from '../change/file-change.ts';
import { overlaySnapshot } from '../change/memory.ts';
import type { FileChange, Omission } from '../change/types.ts';
import type { Progress } from '../review/context.ts';
import { patchChange } from '../sources/patch.ts';
import { plural } from '../text/words.ts';
import type { GitHub } from './client.ts';
import { undefinedOn } from './refusal.ts';
import type { Comparison, Pull, PullFile } from './types.ts';

type Download = (path: string, side: 'before' | 'after') => Promise<string | undefined>;

/** A workflow's token is good for 1,000 requests an hour. */
const DOWNLOADS = 300;
const REMEDY = "run in a clone that has the pull request's commits";
const STATUSES: Partial<Record<PullFile['status'], FileChange['status']>> = {
  added: 'added',
  copied: 'added',
  removed: 'deleted',
  renamed: 'renamed',
};

/** From the list of files, which unlike the pull request's own diff does not stop at 300 files or 20,000 lines. */
export async function downloadFiles(github: GitHub, pull: Pull, progress: Progress): Promise<FileChange[]> {
  const entries = await github.list<PullFile>(`pulls/${github.address.number}/files`);
  const download = downloader(github, pull);
  const files: FileChange[] = [];
  for (const entry of entries) {
    if (files.length % 25 === 0) progress.update(`Downloading files: ${files.length} of ${entries.length}`);
    files.push(await changeOf(entry, download));
  }
  if (pull.changed_files > entries.length) {
    const path = plural(pull.changed_files - entries.length, 'more file');
    files.push(unreadFile({ path, oldPath: path, status: 'modified' }, skipped('GitHub lists 3,000 files at most')));
  }
  return files;
}

function downloader(github: GitHub, { base, head }: Pull): Download {
  let left = DOWNLOADS;
  let comparison: Promise<Comparison> | undefined;
  const mergeBase = async (): Promise<string> => {
    comparison ??= github.get<Comparison>(`compare/${base.sha}...${head.sha}?per_page=1`);
    return (await comparison).merge_base_commit.sha;
  };
  const download: Download = async (path, side) => github.file(path, side === 'after' ? head.sha : await mergeBase());
  return async (path, side) => (left-- > 0 ? download(path, side).catch(undefinedOn(403, 404, 422)) : undefined);
}

async function changeOf(entry: PullFile, download: Download): Promise<FileChange> {
  const status = STATUSES[entry.status] ?? 'modified';
  const oldPath = (status === 'renamed' && entry.previous_filename) || entry.filename;
  const name = { path: entry.filename, oldPath, status };
  // A copy's patch is against its source, yet all of the file is new.
  const patch = entry.status === 'copied' ? undefined : wholePatch(entry);
  if (/^@@.*(\n[-+]Subproject commit [0-9a-f]+)+\n?$/.test(patch ?? '')) {
    return unreadFile(name, { state: 'excluded', reason: 'submodule' });
  }
  if (patch && (status === 'added' || status === 'deleted')) return fromPatch(name, patch);

  const after = status === 'deleted' ? '' : await download(name.path, 'after');
  const patched = patch ? await fromPatch(name, patch, after) : undefined;
  if (patched && !patched.fragmentary) return patched;
  const before = status === 'added' ? '' : after === undefined ? undefined : await download(oldPath, 'before');
  if (before !== undefined && after !== undefined) return fileChange(name, before, after);
  if (patched) return { ...patched, unread: skipped('only its diff was downloaded') };
  return unreadFile(name, skipped('neither its diff nor its text was downloaded'));
}

/** Undefined for a patch that lacks some of the lines that GitHub counted. */
function wholePatch({ patch, additions, deletions }: PullFile): string | undefined {
  const count = (mark: string): number | undefined => patch?.split(`\n${mark}`).slice(1).length;
  return count('+') === additions && count('-') === deletions ? patch : undefined;
}

/** GitHub's patches have no header. A stand-in name spares quoting the real one. */
async function fromPatch(name: FileName, patch: string, after?: string): Promise<FileChange> {
  const from = name.status === 'added' ? '/dev/null' : 'a/file';
  const to = name.status === 'deleted' ? '/dev/null' : 'b/file';
  const known = overlaySnapshot({ file: after ?? null });
  const { files } = await patchChange(`--- ${from}\n+++ ${to}\n${patch}\n`, name.path, known);
  const { language, isTest } = unreadFile(name);
  return { ...unreadFile(name), ...files[0], ...name, language, isTest };
}

function skipped(cause: string): Omission {
  return { state: 'skipped', reason: `${cause}; ${REMEDY}` };
}
