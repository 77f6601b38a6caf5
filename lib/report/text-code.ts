import type { Comment } from '../review/types.ts';
import { clip, plural, printable } from '../text/words.ts';
import type { Paint, Style } from './paint.ts';
import type { Row } from './rows.ts';

const FRAME_LINES = 8;
const SUGGESTION_LINES = 20;
const LINE_CHARACTERS = 200;
/** Of a line that is too long, this much is kept before the finding's column. */
const LEAD_IN_CHARACTERS = 40;

/** The code frame and the suggestion, in one gutter, so that the two can be compared by eye. */
export function codeRows(comment: Comment, paint: Paint): Row[] {
  const { frame, startLine, endLine, suggestion, blocking } = comment;
  const suggested = suggestion ? suggestion.split('\n') : [];
  const excerpt = excerpter(comment, [...frame.lines, ...suggested]);
  const digits = String(frame.firstLine + frame.lines.length - 1).length;
  const gutter = (mark: string, label: string): string => `  ${mark} ${paint('dim', `${label.padStart(digits)} |`)} `;
  const hang = gutter(' ', '');
  const row = (lead: string, text: string, style?: Style): Row => ({ lead, hang, text, style, breaks: 'anywhere' });
  const more = (count: number): Row[] => (count > 0 ? [row(hang, `… ${plural(count, 'more line')}`, 'dim')] : []);

  const frameRows = frame.lines.slice(0, FRAME_LINES).map((line, index) => {
    const number = frame.firstLine + index;
    if (number < startLine || number > endLine) return row(gutter(' ', String(number)), excerpt(line), 'dim');
    return row(gutter(paint(blocking ? 'red' : 'yellow', '>'), String(number)), excerpt(line, true));
  });
  const title = suggestion ? 'Suggestion:' : 'Suggestion: remove these lines.';
  return [
    ...frameRows,
    ...more(endLine - frame.firstLine + 1 - FRAME_LINES),
    ...(suggestion === undefined ? [] : [{ lead: '  ', text: title }]),
    ...suggested
      .slice(0, SUGGESTION_LINES)
      .map((line) => row(gutter(paint('green', '+'), ''), excerpt(line, true), 'green')),
    ...more(suggested.length - SUGGESTION_LINES),
  ];
}

/** Takes off the indentation that the lines share, and cuts a long line down to the part with the finding. */
function excerpter({ column = 0 }: Comment, lines: string[]): (line: string, hasFinding?: boolean) => string {
  const untabbed = (line: string): string => line.replaceAll('\t', '    ');
  const indents = lines.map((line) => untabbed(line).search(/[^ ]/)).filter((indent) => indent >= 0);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return (line, hasFinding) => {
    const isFar = hasFinding && column > LINE_CHARACTERS - LEAD_IN_CHARACTERS && column <= line.length;
    const text = isFar ? `…${untabbed(line.slice(column - 1 - LEAD_IN_CHARACTERS))}` : untabbed(line).slice(shared);
    return printable(clip(text, LINE_CHARACTERS));
  };
}
