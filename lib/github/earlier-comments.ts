import { findingKeyIn, type InlineComment } from '../report/github-review.ts';
import { codeSpan, markdownText } from '../report/markdown-text.ts';
import { withUniqueKeys } from '../report/summary.ts';
import type { Review } from '../review/types.ts';
import type { PostedComment } from './types.ts';

const CLOSED_MARKER = '<!-- ocr-hooks:closed -->';

/** Comments are edited and never deleted, since people may have replied to them. Undefined leaves one as it is. */
export function updatedBody(posted: PostedComment, current: InlineComment[], review: Review): string | undefined {
  const key = findingKeyIn(posted.body);
  if (!isGone(posted, review)) return current.find((comment) => findingKeyIn(comment.body) === key)?.body;
  const dismissal = review.dismissed.find((finding) => isAbout(posted, finding));
  const outcome = dismissal ? `**Dismissed:** ${markdownText(dismissal.reason)}` : '**No longer reported.**';
  return `${posted.body.split('\n')[0]}\n${CLOSED_MARKER}\n${outcome}\n\n> ${sentenceOf(posted)}`;
}

/** A fresh checkout has no history, so the earlier comments are the record of what was mended. */
export function resolvedItems(posted: PostedComment[], review: Review): string[] {
  const listed = [...review.dismissed, ...review.resolved];
  return posted
    .filter((comment) => isGone(comment, review) && !listed.some((finding) => isAbout(comment, finding)))
    .map((comment) => `${codeSpan(comment.path)} ${sentenceOf(comment)}`);
}

/** Nothing is known of a file that was not fully reviewed. */
function isGone({ body, path }: PostedComment, review: Review): boolean {
  const key = findingKeyIn(body);
  return (
    key !== undefined &&
    !withUniqueKeys(review.comments).some((finding) => finding.key === key) &&
    !review.files.some((file) => file.path === path && file.state === 'skipped')
  );
}

function isAbout({ body }: PostedComment, { id }: { id: string }): boolean {
  return findingKeyIn(body)?.startsWith(`${id}:`) ?? false;
}

function sentenceOf({ body }: PostedComment): string {
  const lines = body.trim().split(/\r?\n/);
  return (lines[1] === CLOSED_MARKER ? lines.at(-1)?.replace(/^> /, '') : lines[1]) ?? '';
}
