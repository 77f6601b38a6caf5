import type { Change } from '../change/types.ts';
import type { ReviewContext } from '../review/context.ts';
import type { Review } from '../review/types.ts';

export async function notifyOfBlock(_review: Review, _changes: Change[], _context: ReviewContext): Promise<void> {}
