import { EXIT } from '../errors.ts';
import { exitCodeOf, isIncomplete } from '../review/review.ts';
import type { Comment, Review } from '../review/types.ts';
import { listSome, oneLine, plural, printable, seconds } from '../text/words.ts';
import type { FormatOptions } from './formats.ts';
import { type Paint, painter, type Style } from './paint.ts';
import { BLANK, layOut, type Row } from './rows.ts';
import { gravestFirst, headline, pathsByReason } from './summary.ts';
import { detailRows, headRows } from './text-comment.ts';
import { nextStepRows } from './text-next-steps.ts';

const SHOWN_COMMENTS = 50;
const FRAMED_COMMENTS = 10;
const SHOWN_PATHS = 5;

export function formatText(review: Review, { color, verbose, columns }: FormatOptions): Promise<string> {
  const paint = painter(color);
  const tone = exitCodeOf(review) !== EXIT.pass ? 'red' : isIncomplete(review) ? 'yellow' : 'green';
  const rows = [
    ...findingRows(review, paint, verbose),
    ...omissionRows(review, verbose),
    ...review.notes.map((note) => ({ text: printable(note) })),
    { text: `ocr-hooks: ${paint(['bold', tone], headline(review))} ${paint('dim', `[${seconds(review.elapsedMs)}]`)}` },
    ...nextStepRows(review, columns),
  ];
  return layOut(rows, paint, columns);
}

function findingRows({ comments }: Review, paint: Paint, verbose: boolean): Row[] {
  const ranked = gravestFirst(comments);
  const chosen = new Set(verbose ? ranked : ranked.slice(0, SHOWN_COMMENTS));
  const framed = new Set(verbose ? ranked : ranked.slice(0, FRAMED_COMMENTS));
  const shown = blockedFilesLast(comments.filter((comment) => chosen.has(comment)));
  const rows = shown.flatMap((comment, index): Row[] => [
    ...(shown[index - 1]?.path === comment.path ? [] : [fileRow(comment)]),
    ...headRows(comment, paint),
    ...(framed.has(comment) ? detailRows(comment, paint) : []),
    BLANK,
  ]);
  if (framed.size === comments.length) return rows;
  const hidden = comments.length - shown.length;
  const rest = hidden > 0 ? `${plural(hidden, 'more finding')}; ` : '';
  return [...rows, { text: `${rest}\`ocr-hooks review --verbose\` shows every finding with its code.`, style: 'dim' }];
}

/** Nearest to the prompt, where the eye is. */
function blockedFilesLast(comments: Comment[]): Comment[] {
  const blocked = new Set(comments.filter(({ blocking }) => blocking).map(({ path }) => path));
  return comments.toSorted((a, b) => Number(blocked.has(a.path)) - Number(blocked.has(b.path)));
}

function fileRow({ path }: Comment): Row {
  return { text: printable(path), style: ['bold', 'underline'], breaks: 'never' };
}

function omissionRows(review: Review, verbose: boolean): Row[] {
  const list = (state: 'skipped' | 'excluded', title: string): string[] =>
    Array.from(
      pathsByReason(review, state),
      ([reason, paths]) => `${title} (${reason}): ${listSome(paths, verbose ? Infinity : SHOWN_PATHS)}`,
    );
  const quiet = [
    ...list('excluded', 'Excluded'),
    ...(review.dismissed.length > 0 ? [`${plural(review.dismissed.length, 'dismissed finding')} not shown.`] : []),
    ...(review.resolved.length > 0 ? [`${plural(review.resolved.length, 'earlier finding')} resolved.`] : []),
    ...(verbose ? review.dropped : []).map(({ path, message, reason }) =>
      oneLine(`Dropped (${reason}): ${path}: ${message}`),
    ),
  ];
  const styled = (lines: string[], style: Style): Row[] => lines.map((line) => ({ text: printable(line), style }));
  return [...styled(quiet, 'dim'), ...styled(list('skipped', 'Not fully reviewed'), 'yellow')];
}
