import { findingKeyIn, type InlineComment, reviewPayload, SUMMARY_MARKER } from '../report/github-review.ts';
import { markdownText } from '../report/markdown-text.ts';
import { withUniqueKeys } from '../report/summary.ts';
import type { Review } from '../review/types.ts';
import { plural } from '../text/words.ts';
import type { OwnPosts } from './own-posts.ts';
import type { PullRequest } from './pull-request.ts';
import { undefinedOn } from './refusal.ts';
import type { PostedComment } from './types.ts';

const CLOSED_MARKER = '<!-- ocr-hooks:closed -->';
const NOT_INLINE = ' GitHub refused the comments on lines, so the findings are in the summary alone.';

/** The first run posts one review. Later runs edit it, and add comments only for new findings. Returns what was done. */
export async function postReview(review: Review, request: PullRequest, earlier: OwnPosts): Promise<string> {
  const { github, pull, change } = request;
  const reviews = `pulls/${github.address.number}/reviews`;
  const payload = reviewPayload(review, { files: change.files, commit: pull.head.sha });
  // Shows each finding's code, for when GitHub refuses the comments: it has no lines for a diff that it finds too large.
  const bodyOnly = reviewPayload(review, { files: [], commit: pull.head.sha });
  const known = new Set(earlier.comments.map(({ body }) => findingKeyIn(body)));
  const fresh = payload.comments.filter(({ body }) => !known.has(findingKeyIn(body)));
  const tryPost = (body: string): Promise<true | undefined> =>
    github.write('POST', reviews, { ...payload, body, comments: fresh }).then(() => true, undefinedOn(422));

  const summary = earlier.reviews.findLast(({ body }) => body?.startsWith(SUMMARY_MARKER));
  if (!summary) {
    if (fresh.length > 0 && (await tryPost(payload.body))) return 'Posted the review.';
    await github.write('POST', reviews, fresh.length > 0 ? bodyOnly : payload);
    return `Posted the review.${fresh.length > 0 ? NOT_INLINE : ''}`;
  }
  const isInline = fresh.length === 0 || (await tryPost(`ocr-hooks: ${plural(fresh.length, 'new finding')}.`));
  const { body } = isInline ? payload : bodyOnly;
  if (body.trim() !== summary.body.trim()) await github.write('PUT', `${reviews}/${summary.id}`, { body });
  for (const comment of earlier.comments) {
    const updated = updatedBody(comment, payload.comments, review);
    if (updated && updated !== comment.body)
      await github.write('PATCH', `pulls/comments/${comment.id}`, { body: updated });
  }
  return `Updated the review.${isInline ? '' : NOT_INLINE}`;
}

/** Comments are edited and never deleted, since people may have replied to them. */
function updatedBody({ body, path }: PostedComment, current: InlineComment[], review: Review): string | undefined {
  const key = findingKeyIn(body);
  if (!key) return undefined;
  if (withUniqueKeys(review.comments).some((finding) => finding.key === key)) {
    return current.find((comment) => findingKeyIn(comment.body) === key)?.body;
  }
  const isUnknown = review.files.some((file) => file.path === path && file.state === 'skipped');
  if (isUnknown || body.includes(`\n${CLOSED_MARKER}\n`)) return undefined;
  const dismissal = review.dismissed.find(({ id }) => key.startsWith(`${id}:`));
  const outcome = dismissal ? `**Dismissed:** ${markdownText(dismissal.reason)}` : '**No longer reported.**';
  const [marker, sentence] = body.split('\n');
  return `${marker}\n${CLOSED_MARKER}\n${outcome}\n\n> ${sentence}`;
}
