import type { Change } from '../change/types.ts';
import type { ReviewContext } from '../review/context.ts';
import type { Review } from '../review/types.ts';

/** Returns notes on what was written, and on what was not. */
export async function generateTests(_review: Review, _change: Change, _context: ReviewContext): Promise<string[]> {
  return [];
}
