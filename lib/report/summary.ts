import { SEVERITIES } from '../review/severity.ts';
import type { Comment, FileOutcome, Review } from '../review/types.ts';
import { plural } from '../text/words.ts';

/** "3 findings (1 critical, 2 low)". */
export function countBySeverity(comments: Comment[]): string {
  const counts = SEVERITIES.map(
    (severity) => [severity, comments.filter((c) => c.severity === severity).length] as const,
  );
  const parts = counts.filter(([, count]) => count > 0).map(([severity, count]) => `${count} ${severity}`);
  return comments.length > 0 ? `${plural(comments.length, 'finding')} (${parts.join(', ')})` : 'no findings';
}

/** The paths in one state, by reason. */
export function pathsByReason(review: Review, state: FileOutcome['state']): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const { path, reason = '' } of review.files.filter((file) => file.state === state)) {
    if (!groups.get(reason)?.push(path)) groups.set(reason, [path]);
  }
  return groups;
}

/** One line that never lets an incomplete review pass for a clean one. */
export function headline(review: Review): string {
  const inState = (state: FileOutcome['state']): number => review.files.filter((file) => file.state === state).length;
  const findings = countBySeverity(review.comments);
  const gap = `${inState('skipped')} of ${plural(inState('skipped') + inState('reviewed'), 'file')} not fully reviewed`;
  if (review.verdict === 'block') return `Blocked: ${findings}${inState('skipped') > 0 ? `; ${gap}` : ''}`;
  if (inState('skipped') > 0) return `Incomplete: ${gap}; ${findings} so far`;
  if (review.status === 'skipped' && review.comments.length === 0) return 'Nothing to review';
  return `Passed: ${findings} in ${plural(inState('reviewed'), 'file')}${review.model ? '' : ', by rules alone'}`;
}
