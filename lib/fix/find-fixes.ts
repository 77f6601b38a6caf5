import { fileChange } from '../change/file-change.ts';
import type { Change, FileChange, LineRange } from '../change/types.ts';
import { UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { placesOf } from '../memory/anchor.ts';
import { loadDismissals } from '../memory/dismissals.ts';
import { requireStored } from '../memory/lookup.ts';
import type { ReviewContext } from '../review/context.ts';
import { findingId } from '../review/gate.ts';
import { Ledger } from '../review/ledger.ts';
import { rulesPass } from '../review/rules-pass.ts';
import { scopeFiles } from '../review/scope.ts';
import type { Comment, Finding } from '../review/types.ts';
import { stagedChange } from '../sources/staged.ts';
import { worktreeChange } from '../sources/worktree.ts';
import { decode } from '../text/decode.ts';
import type { Fix } from './apply.ts';
import { openDraft } from './draft.ts';

// A stored suggestion has its secrets masked, so the rules' fixes are worked out again from the real content.

/** The rules' fixes for the staged change, or for the working tree if nothing is staged. */
export async function allFixes(repo: Repository, context: ReviewContext): Promise<Fix[]> {
  const staged = await stagedChange(repo);
  const inIndex = staged.files.length > 0;
  const { findings } = await runAllRules(inIndex ? staged : await worktreeChange(repo), context);
  const dismissed = new Set((await loadDismissals(repo.root)).map(({ id }) => id));
  return findings.flatMap((finding) => asFix(finding, inIndex)).filter(({ id }) => !dismissed.has(id));
}

/** Several, where a file holds the same faulty line more than once. */
export async function fixesFor(id: string, repo: Repository, context: ReviewContext): Promise<Fix[]> {
  const search = async (change: Change, inIndex: boolean): Promise<Fix[] | undefined> => {
    const { findings, unasked } = await runAllRules(change, context);
    const found = [...findings, ...unasked].filter((finding) => findingId(finding) === id);
    return found.length > 0 ? requireSome(id, found, inIndex) : undefined;
  };
  const staged = await stagedChange(repo);
  const uncommitted = (await search(staged, true)) ?? (await search(await worktreeChange(repo), false));
  if (uncommitted) return uncommitted;

  const { name, comment } = requireStored(repo, id);
  if (!comment) throw new UserError(`The details of ${id} are no longer kept. Review that change again first.`);
  if (comment.commit) {
    throw new UserError(
      `${id} is in commit ${comment.commit.slice(0, 8)}, which no edit reaches. Rewrite that commit.`,
    );
  }
  const { index, disk } = await openDraft(repo, name.path);
  for (const version of [index, disk]) {
    const file = fileChange({ path: name.path, oldPath: name.path, status: 'added' }, '', textOf(version?.original));
    const range = nearestPlace(comment, file);
    if (!range) continue;
    const inIndex = version === index;
    const recomputed = comment.layer === 'rules' ? await search({ ...staged, files: [file] }, inIndex) : undefined;
    if (recomputed) return recomputed;
    if (isInPlace(comment.suggestion, file, range))
      throw new UserError(`The fix for ${id} is already in ${name.path}.`);
    return requireSome(id, [{ ...comment, ...range, file }], inIndex);
  }
  throw new UserError(`The code of ${id} is no longer in ${name.path}. Review again to see what is left.`);
}

async function runAllRules(change: Change, context: ReviewContext): Promise<Record<'findings' | 'unasked', Finding[]>> {
  const ledger = new Ledger();
  const files = scopeFiles([change], context.config.review.exclude_patterns);
  const questions = await rulesPass(files, { ...context, startedAt: performance.now() }, ledger);
  return { findings: ledger.findings, unasked: questions.map((question) => question.finding) };
}

function asFix(finding: Finding, inIndex: boolean): Fix[] {
  const { ruleId, file, startLine, endLine, suggestion } = finding;
  if (suggestion === undefined) return [];
  return [{ id: findingId(finding), ruleId, file, startLine, endLine, suggestion, inIndex }];
}

function requireSome(id: string, findings: Finding[], inIndex: boolean): Fix[] {
  const fixes = findings.flatMap((finding) => asFix(finding, inIndex));
  if (fixes.length > 0) return fixes;
  throw new UserError(`${id} has no suggested fix. Edit the code yourself; \`ocr-hooks explain ${id}\` says more.`);
}

function textOf(bytes: Buffer | undefined): string {
  return bytes ? decode(bytes) : '';
}

function nearestPlace(comment: Comment, file: FileChange): LineRange | undefined {
  const distance = ({ startLine }: LineRange): number => Math.abs(startLine - comment.startLine);
  const places = placesOf(comment, { lines: comment.endLine - comment.startLine + 1 }, file.after);
  return places.sort((a, b) => distance(a) - distance(b))[0];
}

/** A suggestion that only adds lines, such as a guard, leaves the finding's code in the file. */
function isInPlace(suggestion: string | undefined, file: FileChange, { startLine, endLine }: LineRange): boolean {
  const extra = (suggestion?.split('\n').length ?? 0) - (endLine - startLine + 1);
  const around = file.after.slice(Math.max(0, startLine - 1 - extra), endLine + extra);
  return suggestion !== undefined && extra > 0 && around.join('\n').includes(suggestion.trimEnd());
}
