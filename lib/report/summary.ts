import { isIncomplete } from '../review/review.ts';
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
  const all = plural(inState('skipped') + inState('reviewed'), 'file');
  const gap =
    inState('skipped') > 0 ? `${inState('skipped')} of ${all} not fully reviewed` : 'the review did not finish';
  if (review.verdict === 'block') return `Blocked: ${findings}${isIncomplete(review) ? `; ${gap}` : ''}`;
  if (isIncomplete(review)) return `Incomplete: ${gap}; ${findings} so far`;
  if (review.status === 'skipped' && review.comments.length === 0) return 'Nothing to review';
  return `Passed: ${findings} in ${plural(inState('reviewed'), 'file')}${review.model ? '' : ', by rules alone'}`;
}

/** For formats that are only a list of findings: an incomplete review must add to that list. */
export function gapsOf(review: Review): { path: string; message: string }[] {
  const skipped = review.files.filter((file) => file.state === 'skipped');
  const gaps = skipped.map(({ path, reason }) => ({ path, message: `Not fully reviewed: ${reason}` }));
  if (gaps.length > 0 || !isIncomplete(review)) return gaps;
  return [{ path: review.files[0]?.path ?? '.', message: headline(review) }];
}

export function roleOf(comment: Comment): string {
  return comment.blocking ? 'blocks' : comment.advice ? `advice: ${comment.advice}` : 'advice';
}

export function gravestFirst(comments: Comment[]): Comment[] {
  const rank = ({ severity }: Comment): number => SEVERITIES.indexOf(severity);
  return comments.toSorted((a, b) => Number(b.blocking) - Number(a.blocking) || rank(a) - rank(b));
}

/** A rule's link, if it is safe to click. */
export function webUrlOf({ url = '' }: Comment): string | undefined {
  return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href.replaceAll('\\', '%5C') : undefined;
}

/** Identical lines in one file share an id, and services that track findings would keep only the first. */
export function withUniqueKeys(comments: Comment[]): { comment: Comment; key: string }[] {
  const seen = new Map<string, number>();
  return comments.map((comment) => {
    const occurrence = (seen.get(comment.id) ?? 0) + 1;
    seen.set(comment.id, occurrence);
    return { comment, key: `${comment.id}:${occurrence}` };
  });
}
