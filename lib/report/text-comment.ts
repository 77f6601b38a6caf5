import type { Severity } from '../review/severity.ts';
import type { Comment } from '../review/types.ts';
import { clip, oneLine, printable } from '../text/words.ts';
import type { Paint, Style } from './paint.ts';
import { roleOf } from './summary.ts';

const SEVERITY_STYLES: Record<Severity, Style> = {
  critical: ['red', 'bold'],
  high: 'red',
  medium: 'yellow',
  low: 'cyan',
};
const FRAME_LINES = 8;
const FRAME_COLUMNS = 160;

export function commentLines(comment: Comment, paint: Paint): string[] {
  const place = printable(`${comment.path}:${comment.startLine}`);
  const tags = paint('dim', printable(`${comment.ruleId} · ${roleOf(comment)} · ${comment.id}`));
  return [
    `${place} ${paint(SEVERITY_STYLES[comment.severity], comment.severity)} ${tags}`,
    printable(oneLine(comment.message)),
    ...frameLines(comment, paint),
    ...(comment.related ?? []).map(({ path, line, text }) => codeLine(`See ${path}:${line}: ${oneLine(text)}`)),
    ...suggestionLines(comment, paint),
    ...(comment.url ? [paint('dim', printable(comment.url))] : []),
  ];
}

function suggestionLines({ suggestion }: Comment, paint: Paint): string[] {
  if (suggestion === undefined) return [];
  if (suggestion === '') return ['Suggestion: remove these lines.'];
  return ['Suggestion:', ...suggestion.split('\n').map((line) => paint('green', `  + ${codeLine(line)}`))];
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
