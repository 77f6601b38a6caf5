import type { FileChange } from '../change/types.ts';
import { OPEN_CODE_REVIEW_FILE, TEAM_FOLDER } from '../config/paths.ts';
import { reaches } from '../review/severity.ts';
import type { Review } from '../review/types.ts';
import { listSome } from '../text/words.ts';
import type { Pull } from './types.ts';

export interface Candidate {
  review: Review;
  files: FileChange[];
  reviewedCommit: string;
  /** As it is now, after the review. */
  pull: Pull;
  allowedAuthors: string[];
  /** Files and folders outside the usual ones that set how this review ran. */
  settingPaths: string[];
}

/** The team chose its patterns, and a lock file gets the secret scan. Other exclusions go by what the author writes. */
const ACCEPTED_EXCLUSIONS = ['exclude_patterns', 'lock file'];

/** Why the pull request may not be approved; empty if it may. */
export function objections(candidate: Candidate): string[] {
  const { review, pull, reviewedCommit, allowedAuthors } = candidate;
  const author = pull.user?.login.toLowerCase();
  const isAllowed = allowedAuthors.some((name) => name.replace(/^@/, '').toLowerCase() === author);
  const isGrave = review.comments.some((comment) => comment.blocking || reaches(comment.severity, 'high'));
  return [
    !isAllowed && `${pull.user?.login ?? 'its author'} is not in github.auto_approve_authors on the default branch`,
    (pull.state !== 'open' || pull.draft) && 'it is closed or a draft',
    // Another base may carry laxer settings of the author's own, and the base can be changed after an approval.
    pull.base.ref !== pull.base.repo?.default_branch && 'its base is not the default branch',
    pull.head.sha !== reviewedCommit && 'it got a new commit during the review',
    review.status !== 'complete' && 'the review is not complete',
    isGrave && 'a finding is high, critical or blocking',
    ...selfExemptions(candidate),
  ].filter((objection) => typeof objection === 'string');
}

/** The ways in which a change can quieten its own review. */
function selfExemptions({ review, files, settingPaths }: Candidate): string[] {
  const guarded = [TEAM_FOLDER, OPEN_CODE_REVIEW_FILE, '.github', ...settingPaths].map(
    (path) => `${path.toLowerCase()}/`,
  );
  const isGuarded = (path: string): boolean => guarded.some((prefix) => `${path.toLowerCase()}/`.startsWith(prefix));
  const unread = review.files.filter(
    ({ state, reason = '' }) => state === 'excluded' && !ACCEPTED_EXCLUSIONS.includes(reason),
  );
  const groups: [what: string, paths: string[]][] = [
    ['it changes how reviews run', files.flatMap(({ path, oldPath }) => [path, oldPath]).filter(isGuarded)],
    ['it changes files that no review reads', unread.map(({ path }) => path)],
    [
      'it silences a finding',
      review.dropped.filter(({ reason }) => reason === 'ocr-hooks-ignore').map(({ path }) => path),
    ],
  ];
  return groups
    .filter(([, paths]) => paths.length > 0)
    .map(([what, paths]) => `${what} (${listSome([...new Set(paths)], 3)})`);
}
