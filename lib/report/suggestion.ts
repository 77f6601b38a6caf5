import type { Comment } from '../review/types.ts';
import { MASK } from '../secrets/mask.ts';
import { printableLines } from '../text/words.ts';

/** Whether one click may write the suggestion into the file. A masked secret or an escape would be written too. */
export function canApplySuggestion({ suggestion, commit }: Comment): boolean {
  return suggestion !== undefined && !commit && !suggestion.includes(MASK) && printableLines(suggestion) === suggestion;
}
