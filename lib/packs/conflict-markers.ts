import { touchesChange } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import type { CheckContext, Match } from '../rules/types.ts';

const MARKER = /^(<{7}|>{7})( \S|\s*$)/;
const FENCE = /^\s*(```|~~~)/;

export function hasConflictMarker(file: FileChange): boolean {
  return file.after.some((line) => MARKER.test(line));
}

/** One match for a conflict, at its first new marker. `=======` alone is no marker, since it also underlines titles. */
export function conflictMarkers({ file }: CheckContext): Match[] {
  const matches: Match[] = [];
  let isQuoted = false;
  let isReported = false;
  for (const [index, text] of file.after.entries()) {
    if (file.language === 'markdown' && FENCE.test(text)) isQuoted = !isQuoted;
    if (!MARKER.test(text) || isEditBlock(text)) continue;
    const line = { startLine: index + 1, endLine: index + 1 };
    const opens = text.startsWith('<');
    if ((opens || !isReported) && touchesChange(file, line)) {
      // A manual may show a conflict on purpose, and a row of bare arrows may be decoration.
      matches.push({ ...line, severity: isQuoted || text.trim().length === 7 ? 'medium' : undefined });
      isReported = true;
    }
    if (!opens) isReported = false;
  }
  return matches;
}

/** Prompts and patch tools borrow the markers for their search-and-replace blocks. */
function isEditBlock(text: string): boolean {
  return /^\S+ (SEARCH|REPLACE|ORIGINAL|UPDATED)\s*$/.test(text);
}
