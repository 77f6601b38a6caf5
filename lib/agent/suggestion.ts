import { linesIn } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { suggestionApplies } from '../fix/applies.ts';
import { splitLines } from '../text/decode.ts';
import { type Anchor, squeeze } from './anchor.ts';
import type { Claim } from './tools/reporting.ts';

/** The model's replacement for its quote, as whole lines, if the file still parses with it. */
export function suggestionFrom(claim: Claim, file: FileChange, anchor: Anchor): string | undefined {
  const written = splitLines(claim.suggestion_code ?? '').filter((line) => !/^\s*```/.test(line));
  if (anchor.isRemoved || !written.join('').trim()) return undefined;
  const lines = linesIn(file.after, anchor);
  const code = lines.join('\n');
  const quote = claim.existing_code.trim().replace(/^\+\s*/, '');
  const isWholeLines = squeeze(code) === squeeze(quote.replace(/^\+/gm, ''));
  if (!isWholeLines && !code.includes(quote)) return undefined;
  const suggestion = isWholeLines ? indentedLike(lines, written) : code.replace(quote, () => written.join('\n').trim());
  return suggestionApplies(file, anchor, suggestion) ? suggestion : undefined;
}

/** Models leave out the indentation of the first line, or of all lines. */
function indentedLike([original = '']: string[], [first = '', ...rest]: string[]): string {
  const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? '';
  const [wanted, given] = [indentOf(original), indentOf(first)];
  const isRestInPlace = given === '' && rest.every((line) => !line.trim() || line.startsWith(wanted));
  const shifted = (line: string): string =>
    line.trim() && line.startsWith(given) ? wanted + line.slice(given.length) : line;
  return [shifted(first), ...(isRestInPlace ? rest : rest.map(shifted))].join('\n');
}
