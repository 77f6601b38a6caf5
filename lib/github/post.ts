import { findingKeyIn, reviewPayload, SUMMARY_MARKER } from '../report/github-review.ts';
import type { Review } from '../review/types.ts';
import { plural } from '../text/words.ts';
import { resolvedItems, updatedBody } from './earlier-comments.ts';
import type { OwnPosts } from './own-posts.ts';
import type { PullRequest } from './pull-request.ts';
import { undefinedOn } from './refusal.ts';

const NOT_INLINE = ' GitHub refused the comments on lines, so the findings are in the summary alone.';

/** The first run posts one review. Later runs edit it, and add comments only for new findings. Returns what was done. */
export async function postReview(review: Review, request: PullRequest, earlier: OwnPosts): Promise<string> {
  const { github, pull, change } = request;
  const reviews = `pulls/${github.address.number}/reviews`;
  const resolved = resolvedItems(earlier.comments, review);
  const payload = reviewPayload(review, { files: change.files, commit: pull.head.sha }, resolved);
  // Shows each finding's code, for when GitHub refuses the comments: it has no lines for a diff that it finds too large.
  const bodyOnly = reviewPayload(review, { files: [], commit: pull.head.sha }, resolved);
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
