import { addedLineNumbers, removedText } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { LIMITS } from '../limits.ts';
import { compilePattern } from './regex.ts';
import { mapWithinTime, Overrun } from './time-limit.ts';
import type { Match, Outcome, Rule } from './types.ts';

/** A regex gets its time limit once more for each of these. */
const CHARACTERS_PER_LIMIT = 2_000_000;

/** A regex that runs out of time on this many files is given up, or it would use the time of all the other rules. */
const TIMEOUTS_ALLOWED = 3;
const timeouts = new Map<string | undefined, number>();

export function matchPatterns(rules: Rule[], file: FileChange): Outcome[] {
  if (rules.length === 0) return [];
  const added = addedLineNumbers(file.hunks);
  const size = added.reduce((sum, line) => sum + (file.after[line - 1]?.length ?? 0), 0);
  const ms = LIMITS.regexMs * (1 + Math.floor(size / CHARACTERS_PER_LIMIT));
  const countOf = ({ pattern }: Rule): number => timeouts.get(pattern) ?? 0;
  const match = (rule: Rule): Outcome =>
    countOf(rule) < TIMEOUTS_ALLOWED
      ? matchPattern(rule, file, added)
      : new Error(`its regex ran out of time on ${TIMEOUTS_ALLOWED} other files; simplify it`);
  const outcomes = mapWithinTime(rules, ms, match);
  for (const [index, rule] of rules.entries()) {
    if (outcomes[index] instanceof Overrun) timeouts.set(rule.pattern, countOf(rule) + 1);
  }
  return outcomes;
}

function matchPattern({ pattern = '', fix }: Rule, file: FileChange, added: number[]): Match[] {
  const regex = compilePattern(pattern);
  const matching = added.filter((line) => regex.test(file.after[line - 1] ?? ''));
  if (matching.length === 0) return [];
  const wasThere = movedLines(file, regex);
  return matching.flatMap((line) => {
    const text = file.after[line - 1] ?? '';
    if (wasThere(text)) return [];
    const suggestion = fix === undefined ? undefined : text.replace(compilePattern(pattern, 'g'), fix);
    return { startLine: line, endLine: line, column: text.search(regex) + 1, suggestion };
  });
}

/** A line that matched before, and was only moved or indented, is old code. Each removed line excuses one added. */
function movedLines(file: FileChange, regex: RegExp): (line: string) => boolean {
  const counts = new Map<string, number>();
  for (const line of file.hunks.flatMap((hunk) => removedText(file, hunk))) {
    if (regex.test(line)) counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
  }
  return (line) => {
    const left = counts.get(line.trim()) ?? 0;
    counts.set(line.trim(), left - 1);
    return left > 0;
  };
}
