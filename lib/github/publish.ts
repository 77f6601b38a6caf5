import type { ReviewContext } from '../review/context.ts';
import type { Review } from '../review/types.ts';
import { printable } from '../text/words.ts';
import { autoApprove } from './approve.ts';
import { listOwnPosts } from './own-posts.ts';
import { postReview } from './post.ts';
import type { PullRequest } from './pull-request.ts';

export interface PublishOptions {
  post?: boolean;
  autoApprove?: boolean;
  /** The paths given by --rules. */
  rules?: string[];
}

/** Runs once the result is printed, so that a failure here loses nothing. */
export async function publish(
  review: Review,
  request: PullRequest,
  context: ReviewContext,
  options: PublishOptions,
): Promise<void> {
  if (!options.post && !options.autoApprove) return;
  const say = (outcome: string): void => console.error(`ocr-hooks: ${printable(outcome)}`);
  const earlier = await listOwnPosts(request.github);
  if (options.post) say(await postReview(review, request, earlier));
  if (options.autoApprove) say(await autoApprove(review, request, earlier, context, options.rules));
}
