import { EXIT } from '../errors.ts';
import { exitCodeOf, isIncomplete } from '../review/review.ts';
import type { Review } from '../review/types.ts';
import { listSome, oneLine, plural, printable, seconds } from '../text/words.ts';
import type { FormatOptions } from './formats.ts';
import { type Paint, painter } from './paint.ts';
import { blockingFirst, headline, pathsByReason } from './summary.ts';
import { commentLines } from './text-comment.ts';

const SHOWN_COMMENTS = 50;
const SHOWN_PATHS = 5;

export function formatText(review: Review, { color, verbose }: FormatOptions): string {
  const paint = painter(color);
  const tone = exitCodeOf(review) !== EXIT.pass ? 'red' : isIncomplete(review) ? 'yellow' : 'green';
  const lines = [
    ...findingLines(review, paint, verbose),
    ...omissionLines(review, paint, verbose),
    ...review.notes.map((note) => printable(note)),
    `ocr-hooks: ${paint([tone, 'bold'], headline(review))} ${paint('dim', `(${seconds(review.elapsedMs)})`)}`,
    ...waysPast(review),
  ];
  return `${lines.join('\n')}\n`;
}

function findingLines({ comments }: Review, paint: Paint, verbose: boolean): string[] {
  const chosen = new Set(verbose ? comments : blockingFirst(comments).slice(0, SHOWN_COMMENTS));
  const shown = comments.filter((comment) => chosen.has(comment));
  const lines = shown.flatMap((comment, index) => [
    ...(shown[index - 1]?.path === comment.path ? [] : [paint(['bold', 'underline'], printable(comment.path))]),
    ...commentLines(comment, paint).map((line) => `  ${line}`),
    '',
  ]);
  const hidden = comments.length - shown.length;
  return hidden > 0 ? [...lines, `${plural(hidden, 'more finding')}; --verbose shows all.`] : lines;
}

function omissionLines(review: Review, paint: Paint, verbose: boolean): string[] {
  const list = (state: 'skipped' | 'excluded', title: string): string[] =>
    Array.from(pathsByReason(review, state), ([reason, paths]) =>
      printable(`${title} (${reason}): ${listSome(paths, verbose ? Infinity : SHOWN_PATHS)}`),
    );
  const quiet = [
    ...list('excluded', 'Excluded'),
    ...(review.dismissed.length > 0 ? [`${plural(review.dismissed.length, 'dismissed finding')} not shown.`] : []),
    ...(review.resolved.length > 0 ? [`${plural(review.resolved.length, 'earlier finding')} resolved.`] : []),
    ...(verbose ? review.dropped : []).map(({ path, message, reason }) =>
      printable(oneLine(`Dropped (${reason}): ${path}: ${message}`)),
    ),
  ];
  return [
    ...quiet.map((line) => paint('dim', line)),
    ...list('skipped', 'Not fully reviewed').map((line) => paint('yellow', line)),
  ];
}

function waysPast(review: Review): string[] {
  const skip = review.hook ? [`  Skip this once:  OCR_HOOKS_SKIP=1 git ${review.hook.replace('pre-', '')} …`] : [];
  if (exitCodeOf(review) === EXIT.incomplete) return ['  Stopped, because on_incomplete is block.', ...skip];
  const blocker = review.comments.find((comment) => comment.blocking);
  if (!blocker) return [];
  const fixable = review.comments.find((comment) => comment.blocking && comment.suggestion !== undefined);
  return [
    ...(fixable ? [`  Apply the fix:   ocr-hooks fix ${fixable.id}`] : []),
    `  If it is wrong:  ocr-hooks dismiss ${blocker.id} --reason "…"`,
    ...skip,
  ];
}
