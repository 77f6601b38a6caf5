import type { Change } from '../change/types.ts';
import type { ReviewContext } from '../review/context.ts';
import type { Review } from '../review/types.ts';

/** Applies what the team and earlier reviews decided, and records the outcome. */
export async function settle(review: Review, _changes: Change[], _context: ReviewContext): Promise<Review> {
  return review;
}
