import { logLikelihood, type Predict } from './likelihood.ts';
import type { Passage } from './passage.ts';
import { type Rival, rivalsAt } from './rivals.ts';

export interface Slip extends Rival {
  /** How likely the model found the rival, where it met the written text. */
  chance: number;
  /** The log-likelihood that the rival gains over what is written, with the code that follows. */
  gain: number;
}

/** A place on an added line, and what else could stand there. */
export interface Probe {
  start: number;
  rivals: Rival[];
}

export const THRESHOLDS = { chance: 0.8, gain: 4 } as const;
const FOLLOWING = /^(.*\n?){0,3}/;
const FOLLOWING_CHARACTERS = 100;

export function probesOf(passage: Passage, language: string): Probe[] {
  return passage.lexemes.flatMap(({ start }, index) => {
    const isAdded = passage.added.some((line) => line.start <= start && start < line.end);
    const rivals = isAdded && start > 0 ? rivalsAt(passage, index, language) : [];
    return rivals.length > 0 ? [{ start, rivals }] : [];
  });
}

/** Goes left to right, so that the server's prefix cache makes all the probes about one reading. */
export async function* findSlips(
  passage: Passage,
  probes: Probe[],
  predict: Predict,
  parses: (rival: Rival) => boolean,
): AsyncGenerator<Slip> {
  let settledUpTo = 0;
  for (const probe of probes) {
    if (probe.start < settledUpTo) continue;
    const candidate = await firstLook(passage.text, probe, predict);
    if (!candidate || !parses(candidate)) continue;
    const gain = await secondLook(passage.text, candidate, predict);
    if (gain < THRESHOLDS.gain) continue;
    yield { ...candidate, gain };
    // After one slip, the rest of its line surprises the model too.
    settledUpTo = passage.text.indexOf('\n', probe.start);
  }
}

/** A space belongs to the token after it. */
function tokenStart(text: string, start: number): number {
  return text[start - 1] === ' ' ? start - 1 : start;
}

function withRival(text: string, from: number, { start, end, text: replacement }: Rival): string {
  return text.slice(from, start) + replacement + text.slice(end);
}

/** Finds a rival that the model firmly expects. Where names begin alike, it reads on to the token at which they part. */
async function firstLook(text: string, probe: Probe, predict: Predict): Promise<Omit<Slip, 'gain'> | undefined> {
  let from = tokenStart(text, probe.start);
  let rivals = probe.rivals.map((rival) => ({ rival, rest: withRival(text, from, rival) }));
  while (rivals.length > 0) {
    const odds = await predict(text.slice(0, from));
    const written = text.slice(from);
    const [likeliest] = odds;
    if (!likeliest?.token.trim()) return undefined;
    const { token, logprob } = likeliest;
    rivals = rivals.filter(({ rest }) => rest.startsWith(token));
    if (!written.startsWith(token)) {
      const isFirm = logprob >= Math.log(THRESHOLDS.chance);
      // Of names that begin with the token, the shortest is the one that it spells most fully.
      const best =
        rivals.find(({ rival }) => rival.text.includes(',')) ??
        rivals.sort((a, b) => a.rival.text.length - b.rival.text.length)[0];
      return isFirm && best ? { ...best.rival, chance: Math.exp(logprob) } : undefined;
    }
    from += token.length;
    rivals = rivals.map(({ rival, rest }) => ({ rival, rest: rest.slice(token.length) }));
  }
  return undefined;
}

async function secondLook(text: string, rival: Rival, predict: Predict): Promise<number> {
  const from = tokenStart(text, rival.start);
  const prefix = text.slice(0, from);
  const following = (FOLLOWING.exec(text.slice(rival.end))?.[0] ?? '').slice(0, FOLLOWING_CHARACTERS).trimEnd();
  const written = await logLikelihood(prefix, text.slice(from, rival.end) + following, predict);
  const mended = text.slice(from, rival.start) + rival.text + following;
  return (await logLikelihood(prefix, mended, predict, written)) - written;
}
