import * as z from 'zod/mini';
import { SEVERITIES, SEVERITY_ALIASES } from '../review/severity.ts';

/** One of `words`, in any letter case, or another name for one. */
export function word<const W extends readonly [string, ...string[]]>(
  words: W,
  aliases: Record<string, W[number]> = {},
) {
  const normalize = (value: unknown): unknown => {
    const lower = String(value).trim().toLowerCase();
    return Object.hasOwn(aliases, lower) ? aliases[lower] : lower;
  };
  return z.pipe(z.transform(normalize), z.enum(words)).register(z.globalRegistry, {
    enum: [...words, ...Object.keys(aliases)],
  });
}

export const text = z.string().check(z.minLength(1));

/** A list of texts; one alone needs no brackets. */
export const texts = z.pipe(
  z.union([text, z.array(text)], { error: 'expected a text or a list of texts' }),
  z.transform((value): string[] => (Array.isArray(value) ? value : [value])),
);

/** YAML 1.2 reads yes, no, on and off as text, but people write them for true and false. */
export const flag = z.union([z.boolean(), z.stringbool()], { error: 'expected true or false' });

export const count = z.int().check(z.minimum(1));

export const severity = word(SEVERITIES, SEVERITY_ALIASES);

/** A mapping whose keys are all optional, and which refuses unknown ones. */
export function section<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.partial(z.strictObject(shape));
}
