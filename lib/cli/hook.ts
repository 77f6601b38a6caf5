import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../change/types.ts';
import { isSwitchedOn } from '../config/switches.ts';
import { EXIT, UserError } from '../errors.ts';
import { openRepository, type Repository } from '../git/repository.ts';
import { printReview } from '../report/formats.ts';
import { deadlineOf, type Progress } from '../review/context.ts';
import { Ledger } from '../review/ledger.ts';
import { exitCodeOf, reviewChanges } from '../review/review.ts';
import type { Review } from '../review/types.ts';
import { indexStamp, stagedChange } from '../sources/staged.ts';
import { createProgress } from './progress.ts';
import { concludeReview, createContext, isEmpty } from './run-review.ts';

const STAGING_ROUNDS = 3;
/** The rules must still run on a late file when the model has used up the time. */
const LEAST_ROUND_MS = 2000;

/** `ocr-hooks hook <name> <git's arguments>`, as the installed hooks call it. */
export async function runHook([name, ...args]: string[]): Promise<number> {
  const isSkipped = isSwitchedOn('OCR_HOOKS_SKIP');
  if (name === 'commit-msg') {
    await (await import('../memory/trailer.ts')).addTrailer(args[0] ?? '');
    return EXIT.pass;
  }
  if (name === 'post-index-change') {
    if (!isSkipped) await (await import('../ahead/review-ahead.ts')).reviewAhead();
    return EXIT.pass;
  }
  if (name !== 'pre-commit' && name !== 'pre-push') {
    throw new UserError(`There is no hook "${name ?? ''}". Run \`ocr-hooks install\` to mend the hooks.`);
  }
  if (isSkipped) {
    console.error('ocr-hooks: not reviewed, because OCR_HOOKS_SKIP is set.');
    return EXIT.pass;
  }
  const repo = await openRepository();
  const progress = createProgress();
  const reviewing = name === 'pre-commit' ? reviewCommit(repo, progress) : reviewPush(repo, args, progress);
  const review = await reviewing.finally(() => progress.stop());
  if (!review) return EXIT.pass;
  await printReview(review);
  return exitCodeOf(review);
}

/** Git commits the index as it is when the hook ends, so what is staged meanwhile is reviewed too. */
async function reviewCommit(repo: Repository, progress: Progress): Promise<Review | undefined> {
  let staged = await stampedChange(repo);
  if (isEmpty([staged.change])) return undefined;
  let context = await createContext(repo, { hook: 'pre-commit', progress });
  for (let round = 0; round < STAGING_ROUNDS; round++) {
    const { change, stamp } = staged;
    const ledger = new Ledger();
    if (round > 0) ledger.notes.add('The staged files changed during the review, so they were reviewed again.');
    const review = await reviewChanges([change], context, ledger);
    if (stamp !== indexStamp(repo)) staged = await stampedChange(repo);
    // An editor's `git status` rewrites the index without changing what is staged.
    if (isDeepStrictEqual(staged.change.files, change.files)) return concludeReview(review, [change], context);
    const timeLeft = deadlineOf(context) - performance.now();
    context = { ...context, startedAt: context.startedAt + Math.max(0, LEAST_ROUND_MS - timeLeft) };
  }
  throw new UserError('The staged files kept changing during the review. Commit again once staging is done.');
}

/** Git's answers may not agree with each other while the index is being written. */
async function stampedChange(repo: Repository, tries = STAGING_ROUNDS): Promise<{ change: Change; stamp: string }> {
  const stamp = indexStamp(repo);
  try {
    return { stamp, change: await stagedChange(repo) };
  } catch (error) {
    if (tries === 1 || stamp === indexStamp(repo)) throw error;
    return stampedChange(repo, tries - 1);
  }
}

async function reviewPush(
  repo: Repository,
  [remote = '', url]: string[],
  progress: Progress,
): Promise<Review | undefined> {
  if (process.stdin.isTTY) {
    throw new UserError('git gives this hook its input. By hand, run `ocr-hooks review --branch`.');
  }
  const { collectPush } = await import('../sources/push.ts');
  const { changes, unreviewable } = await collectPush(repo, remote, await text(process.stdin), url);
  if (isEmpty(changes) && unreviewable.length === 0) return undefined;
  const ledger = new Ledger();
  for (const ref of unreviewable) ledger.skip({ path: ref }, 'the ref points at no commit');
  const context = await createContext(repo, { hook: 'pre-push', progress });
  return concludeReview(await reviewChanges(changes, context, ledger), changes, context);
}
