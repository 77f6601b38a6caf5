import { linesIn } from '../change/lines.ts';
import type { FileChange, LineRange } from '../change/types.ts';
import { MASK } from '../secrets/mask.ts';
import { splitLines } from '../text/decode.ts';
import { syntaxFaults } from './parses.ts';

type Source = Pick<FileChange, 'after' | 'language' | 'fragmentary'>;

const faultsBefore = new WeakMap<string[], number>();

/** Whether `suggestion` may be offered in place of the whole lines in `range`. */
export function suggestionApplies(file: FileChange, range: LineRange, suggestion: string): boolean {
  return obstacleTo(file, range, suggestion) === undefined;
}

/** Why the suggestion cannot replace those lines, as the end of a sentence. */
export function obstacleTo(file: Source, range: LineRange, suggestion: string): string | undefined {
  const { after, language } = file;
  if (range.startLine < 1 || range.endLine < range.startLine || range.endLine > after.length) {
    return 'its lines are not in the file';
  }
  const lines = splitLines(suggestion);
  if (lines.join('\n') === linesIn(after, range).join('\n') && lines.length > 0) return 'it would change nothing';
  if (suggestion.includes(MASK)) return 'it holds a masked secret, which must not be written into the file';
  // Only the lines that a patch showed are known, and they are no program.
  if (file.fragmentary) return undefined;

  const edited = [...after.slice(0, range.startLine - 1), ...lines, ...after.slice(range.endLine)];
  const faults = syntaxFaults(language, `${edited.join('\n')}\n`);
  if (faults === 0) return undefined;
  if (!faultsBefore.has(after)) faultsBefore.set(after, syntaxFaults(language, `${after.join('\n')}\n`));
  return faults > (faultsBefore.get(after) ?? 0) ? 'the file would no longer parse' : undefined;
}
