import type { Severity } from '../review/severity.ts';
import type { Review } from '../review/types.ts';
import { digestOf } from '../text/digest.ts';
import { oneLine } from '../text/words.ts';
import { toJsonText } from './json.ts';
import { gapsOf, withUniqueKeys } from './summary.ts';

const SEVERITY_NAMES: Record<Severity, string> = { critical: 'critical', high: 'major', medium: 'minor', low: 'info' };

/** GitLab's Code Quality report. */
export function formatGitLab(review: Review): string {
  const findings = withUniqueKeys(review.comments).map(({ comment, key }) => ({
    description: oneLine(comment.message),
    check_name: comment.ruleId,
    fingerprint: digestOf(key),
    severity: comment.blocking ? 'blocker' : SEVERITY_NAMES[comment.severity],
    location: { path: comment.path, lines: { begin: comment.startLine, end: comment.endLine } },
  }));
  const gaps = gapsOf(review).map(({ path, message }) => ({
    description: oneLine(message),
    check_name: 'incomplete',
    // GitLab hides a fingerprint that the target branch's report has too, and this gap is about this change.
    fingerprint: digestOf(review.label, path, message),
    severity: review.settings.on_incomplete === 'block' ? 'blocker' : 'minor',
    location: { path, lines: { begin: 1, end: 1 } },
  }));
  return toJsonText([...findings, ...gaps]);
}
