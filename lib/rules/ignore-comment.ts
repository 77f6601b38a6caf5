import type { Finding } from '../review/types.ts';
import { namesOf } from './select.ts';

const MARKER = 'ocr-hooks-ignore';
const COMMENT = /ocr-hooks-ignore[ \t]+([^\s:,]+(?:, *[^\s:,]+)*)(?: ?:(.{0,300}))?/g;

/**
 * The reason in an `ocr-hooks-ignore <rule>: <reason>` comment that names the finding's rule or pack, on its first or
 * last line or alone above it. It is empty where the comment gives none.
 */
export function ignoreReason({ file, ruleId, startLine, endLine }: Finding): string | undefined {
  const above = file.after[startLine - 2] ?? '';
  const lines = [file.after[startLine - 1], file.after[endLine - 1], /^\W*ocr-hooks-ignore/.test(above) ? above : ''];
  const names = namesOf(ruleId);
  const reasons = lines
    .flatMap((line) => (line?.includes(MARKER) ? [...line.matchAll(COMMENT)] : []))
    .filter(([, listed = '']) => listed.split(/, */).some((name) => names.includes(name.toLowerCase())))
    .map(([, , reason = '']) => reason.replace(/(\*\/|-->|#}|%>).*/, '').trim());
  return reasons.find(Boolean) ?? reasons[0];
}
