import { isSwitchedOn } from '../config/switches.ts';
import type { Repository } from '../git/repository.ts';
import { stagedChange } from '../sources/staged.ts';
import { type Outcome, takeOutcome } from './outcome.ts';

export const TRAILER_KEY = 'Ocr-Hooks-Review';

const TREE_DIGITS = 12;
/** An author date this old was not made for the commit in hand. */
const REUSED_DATE_SECONDS = 60;

export interface DraftMessage {
  subject: string;
  hadTrailer: boolean;
}

/** Names the tree, so that a trailer which a rebase or `--no-verify` carried to other content shows as stale. */
export async function trailerValue(repo: Repository, draft: DraftMessage): Promise<string> {
  const [change, [tree = ''], amended] = await Promise.all([
    stagedChange(repo),
    repo.gitLines(['write-tree']),
    amendedCommit(repo, draft),
  ]);
  const left = takeOutcome(repo, change);
  const isSkipped = isSwitchedOn('OCR_HOOKS_SKIP');
  const reviewed = isSkipped ? undefined : left;
  const stated = ({ word, facts }: Outcome): string =>
    `${word} (${[...facts, `tree ${tree.slice(0, TREE_DIGITS)}`].join('; ')})`;

  if (change.files.length === 0) {
    return amended?.trailer ?? stated({ word: amended ? 'not reviewed' : 'nothing to review', facts: [] });
  }
  if (!reviewed) return stated({ word: 'not reviewed', facts: [] });
  if (!amended) return stated(reviewed);
  // The hook saw only what the amend adds. The rest has the standing that it had before.
  const restPassed = /^(passed|nothing to review)/.test(amended.trailer ?? '');
  const word = restPassed || reviewed.word === 'blocked' ? reviewed.word : 'incomplete';
  const rest = restPassed ? 'the rest passed before' : 'the rest did not pass a review';
  return stated({ word, facts: [`amendment: ${reviewed.facts.join('; ')}`, rest] });
}

/** Git does not tell hooks of an amend, but gives them the author date, which an amend keeps. */
async function amendedCommit(repo: Repository, draft: DraftMessage): Promise<{ trailer?: string } | undefined> {
  if (!repo.head) return undefined;
  const [header = '', ...paragraphs] = (await repo.git(['cat-file', 'commit', repo.head])).toString().split('\n\n');
  const message = paragraphs.join('\n\n');
  const date = Number(/^author .* (\d+) \S+$/m.exec(header)?.[1]);
  const keepsDate = Number(/\d+/.exec(process.env.GIT_AUTHOR_DATE ?? '')?.[0]) === date;
  // A script makes several commits in one second, so the date alone does not tell.
  const keepsMessage = draft.hadTrailer || message.split('\n')[0] === draft.subject;
  if (!keepsDate || !(keepsMessage || Date.now() / 1000 - date > REUSED_DATE_SECONDS)) return undefined;

  const [, trailer, tree] = new RegExp(`^${TRAILER_KEY}: (.*tree (\\w+)\\))$`, 'm').exec(message) ?? [];
  return { trailer: tree && header.startsWith(`tree ${tree}`) ? trailer : undefined };
}
