import { createContext, Script } from 'node:vm';
import { addedLineNumbers } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { LIMITS } from '../limits.ts';
import type { Match } from './types.ts';

let guard: { script: Script; context: { work?: () => unknown } } | undefined;

/** JavaScript has no leading `(?i)`, which people bring from other languages. */
export function compilePattern(pattern: string): RegExp {
  return pattern.startsWith('(?i)') ? new RegExp(pattern.slice(4), 'i') : new RegExp(pattern);
}

/** Throws if the regex runs past its time limit. */
export function matchPattern(pattern: string, file: FileChange): Match[] {
  const regex = compilePattern(pattern);
  return withinTimeLimit(() =>
    addedLineNumbers(file.hunks).flatMap((line) => {
      const found = regex.exec(file.after[line - 1] ?? '');
      return found ? [{ startLine: line, endLine: line, column: found.index + 1 }] : [];
    }),
  );
}

/** Only a vm timeout can interrupt a regex that is backtracking. */
function withinTimeLimit<T>(work: () => T): T {
  guard ??= { script: new Script('work()'), context: createContext({}) };
  guard.context.work = work;
  return guard.script.runInContext(guard.context, { timeout: LIMITS.regexMs });
}
