import type { Severity } from '../review/severity.ts';
import type { Comment } from '../review/types.ts';
import { clip, oneLine, printable } from '../text/words.ts';
import type { Paint, Style } from './paint.ts';

const SEVERITY_STYLES: Record<Severity, Style> = {
  critical: ['red', 'bold'],
  high: 'red',
  medium: 'yellow',
  low: 'cyan',
};
const FRAME_LINES = 8;
const FRAME_COLUMNS = 160;

export function commentLines(comment: Comment, paint: Paint): string[] {
  const role = comment.blocking ? 'blocks' : comment.advice ? `advice: ${comment.advice}` : 'advice';
  const place = printable(`${comment.path}:${comment.startLine}`);
  const tags = paint('dim', printable(`${comment.ruleId} · ${role} · ${comment.id}`));
  const suggestion = comment.suggestion?.split('\n').map((line) => paint('green', `  + ${codeLine(line)}`));
  return [
    `${place} ${paint(SEVERITY_STYLES[comment.severity], comment.severity)} ${tags}`,
    printable(oneLine(comment.message)),
    ...frameLines(comment, paint),
    ...(comment.related ?? []).map(({ path, line, text }) => codeLine(`See ${path}:${line}: ${oneLine(text)}`)),
    ...(suggestion ? ['Suggestion:', ...suggestion] : []),
    ...(comment.url ? [paint('dim', printable(comment.url))] : []),
  ];
}

function frameLines({ frame, startLine, endLine }: Comment, paint: Paint): string[] {
  const width = String(frame.firstLine + frame.lines.length).length;
  return frame.lines.slice(0, FRAME_LINES).map((text, index) => {
    const number = frame.firstLine + index;
    const row = `${String(number).padStart(width)} | ${codeLine(text)}`.trimEnd();
    return number >= startLine && number <= endLine ? `${paint('red', '>')} ${row}` : paint('dim', `  ${row}`);
  });
}

function codeLine(text: string): string {
  return printable(clip(text, FRAME_COLUMNS));
}
