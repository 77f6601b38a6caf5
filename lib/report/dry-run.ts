import type { Change } from '../change/types.ts';
import type { ReviewContext } from '../review/context.ts';

export async function formatDryRun(_change: Change, _context: ReviewContext, _format: string): Promise<string> {
  return '';
}
