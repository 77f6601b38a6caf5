import type { Severity } from '../review/severity.ts';
import type { Comment } from '../review/types.ts';
import { clip, oneLine, printable } from '../text/words.ts';
import type { Paint, Style } from './paint.ts';
import type { Row } from './rows.ts';
import { roleOf } from './summary.ts';
import { codeRows } from './text-code.ts';

const SEVERITY_STYLES: Record<Severity, Style> = {
  critical: ['red', 'bold'],
  high: 'red',
  medium: 'yellow',
  low: 'cyan',
};
const INDENT = '  ';
const RELATED_CHARACTERS = 160;

export function placeOf({ path, startLine }: Comment): string {
  return printable(`${path}:${startLine}`);
}

/** The place, the severity and the message. */
export function headRows(comment: Comment, paint: Paint): Row[] {
  const { severity, ruleId, id, blocking, message } = comment;
  const role = paint(blocking ? ['red', 'bold'] : 'dim', printable(`(${roleOf(comment)})`));
  const tags = paint('dim', printable(`${ruleId} ${id}`));
  return [
    indented(`${placeOf(comment)} ${paint(SEVERITY_STYLES[severity], severity)} ${role} ${tags}`),
    indented(printable(oneLine(message))),
  ];
}

export function detailRows(comment: Comment, paint: Paint): Row[] {
  const { related = [], url } = comment;
  return [
    ...codeRows(comment, paint),
    ...related.map(({ path, line, text }) =>
      indented(printable(`See ${path}:${line}: ${clip(oneLine(text), RELATED_CHARACTERS)}`)),
    ),
    ...(url ? [indented(printable(url), 'dim')] : []),
  ];
}

function indented(text: string, style?: Style): Row {
  return { lead: INDENT, hang: INDENT, text, style };
}
