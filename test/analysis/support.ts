import { hintsFor } from '../../lib/analysis/hints.ts';
import { changeInMemory } from '../../lib/change/memory.ts';
import { resolveConfig } from '../../lib/config/load.ts';

export type Files = Record<string, string>;

/** `edits` laid over `before`; null removes a file. */
export function changeOf(before: Files, edits: Record<string, string | null>) {
  const after = Object.entries({ ...before, ...edits }).filter((entry): entry is [string, string] => entry[1] !== null);
  return changeInMemory(before, Object.fromEntries(after));
}

export const WHOLE_FILE = { startLine: 1, endLine: Infinity };

/** The hints for the first edited file. */
export function hintsOf(before: Files, edits: Files, team = {}) {
  const change = changeOf(before, edits);
  const file = change.files.find(({ path }) => path === Object.keys(edits)[0]);
  if (!file) throw new Error('The edit changes nothing.');
  return hintsFor(file, WHOLE_FILE, change, { config: resolveConfig({}, team) });
}
