import type { Comment, Review } from '../review/types.ts';
import { oneLine, printable } from '../text/words.ts';
import { gapsOf } from './summary.ts';

/** `path:line:column: level: message`, as compilers print it and editors read it. */
export function formatLines(review: Review): string {
  const lines = [
    ...review.comments.map(commentLine),
    ...gapsOf(review).map(({ path, message }) => `${path}:1:1: warning: ${oneLine(message)} [incomplete]`),
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}

function commentLine(comment: Comment): string {
  const { path, startLine, column, severity, message, id, ruleId } = comment;
  const level = comment.blocking ? 'error' : severity === 'low' ? 'info' : 'warning';
  return `${path}:${startLine}:${column || 1}: ${level}: ${oneLine(message)} (${severity}, id ${id}) [${ruleId}]`;
}
