import { changedLineCount, hunkRange, overlaps } from '../change/lines.ts';
import type { Change, FileChange, LineRange } from '../change/types.ts';
import type { ReviewContext } from '../review/context.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { clip, oneLine, printable } from '../text/words.ts';
import { backgroundOf } from './background.ts';
import { calleeFacts } from './facts/callees.ts';
import { Callers } from './facts/callers.ts';
import { configKeyFacts } from './facts/config-keys.ts';
import { errorFacts } from './facts/errors.ts';
import type { Site } from './facts/site.ts';

/** Short lines for the model's prompt, with secrets masked. */
export interface Hints {
  /** What other code says about these lines. A review holds only while these do, so they belong in its cache key. */
  facts: string[];
  /** Role, churn, branch and commit subjects. They change with every commit, so they stay out of the key. */
  background: string[];
}

/** In characters. The room for facts grows with the change, and is widest where other files may break. */
const ROOM = { line: 130, leastFacts: 130, factsPerLine: 13, mostFacts: 500, leastBackground: 69 };

/** What a diff does not show about the hunks of `file` within `range`. */
export async function hintsFor(
  file: FileChange,
  range: LineRange,
  change: Change,
  { repo, config }: Pick<ReviewContext, 'repo' | 'config'>,
): Promise<Hints> {
  const hunks = file.hunks.filter((hunk) => overlaps(hunkRange(file, hunk), range));
  const [facts, lines] = await Promise.all([
    factsOf({ file, hunks, change, excluded: config.review.exclude_patterns }),
    backgroundOf(file, change, repo),
  ]);
  const unused = Math.max(0, ROOM.leastFacts - facts.join('\n').length);
  return { facts, background: await fitted(lines, ROOM.leastBackground + unused) };
}

async function factsOf(site: Site): Promise<string[]> {
  const callers = new Callers(site);
  const [interfaces, errors, keys, callees, bodies] = await Promise.all([
    callers.ofInterfaces(),
    errorFacts(site, callers),
    configKeyFacts(site),
    calleeFacts(site),
    callers.ofBodies(),
  ]);
  const reaching = [...interfaces, ...errors, ...keys];
  const bySize = Math.max(ROOM.leastFacts, ROOM.factsPerLine * changedLineCount(site.hunks));
  const room = reaching.length > 0 ? ROOM.mostFacts : Math.min(bySize, ROOM.mostFacts);
  return fitted([...reaching, ...callees, ...(errors.length > 0 ? [] : bodies)], room);
}

/** As many of the lines as fit, in their order. Masking comes before clipping, which could hide what a secret is. */
async function fitted(lines: string[], room: number): Promise<string[]> {
  const kept: string[] = [];
  for (const line of new Set(lines)) {
    const shown = clip(printable(oneLine(await maskSecrets(line))), Math.min(ROOM.line, room));
    if ([...kept, shown].join('\n').length <= room) kept.push(shown);
  }
  return kept;
}
