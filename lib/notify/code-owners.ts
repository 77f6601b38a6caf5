import type { Snapshot } from '../change/types.ts';
import { splitLines } from '../text/decode.ts';
import { matchesGlobs } from '../text/globs.ts';

/** In the order that GitHub looks, and then GitLab's own place. */
const PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'];

export type OwnersOf = (path: string) => string[];

export async function readCodeOwners(snapshot: Snapshot): Promise<OwnersOf> {
  const texts = await snapshot.read(PLACES);
  return parseCodeOwners(PLACES.map((place) => texts.get(place)).find((text) => text !== undefined) ?? '');
}

/** The last line that matches wins, even if it names no owner. */
export function parseCodeOwners(text: string): OwnersOf {
  const entries = splitLines(text).flatMap((line) => {
    const entry = line.replace(/(^|\s)#.*/, '').trim();
    const [pattern, ...owners] = entry.split(/(?<!\\)\s+/);
    return pattern && !pattern.startsWith('!') ? [{ glob: asGlob(pattern), owners }] : [];
  });
  return (path) => entries.findLast(({ glob }) => matchesGlobs(path, [glob]))?.owners ?? [];
}

/** CODEOWNERS has no ranges, braces or groups, so `app/[id]/` means just that folder. */
function asGlob(pattern: string): string {
  return pattern.replaceAll('\\ ', ' ').replace(/(?<!\\)[[\]{}()]/g, '\\$&');
}
