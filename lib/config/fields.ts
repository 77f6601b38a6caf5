import * as z from 'zod/mini';
import { SEVERITIES, SEVERITY_ALIASES } from '../review/severity.ts';

/** What `oneOrMore` made, which a JSON Schema must describe in both forms. */
export const LISTS_OR_ITEMS = z.registry();

const BOOLEANS: Record<string, boolean> = { true: true, false: false };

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
    enum: [...words, ...Object.keys(aliases).map((alias) => BOOLEANS[alias] ?? alias)],
  });
}

export const text = z.string().check(z.minLength(1));

/** A list, where one item alone needs no brackets. */
export function oneOrMore<Item extends z.ZodMiniType>(item: Item) {
  const toList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
  return z.pipe(z.transform(toList), z.array(item)).register(LISTS_OR_ITEMS);
}

export const texts = oneOrMore(text);

/** YAML 1.2 reads yes, no, on and off as text, but people write them for true and false. */
export const flag = z.union([z.boolean(), z.stringbool()], { error: 'expected true or false' });

export const count = z.int().check(z.minimum(1));

export const severity = word(SEVERITIES, SEVERITY_ALIASES);

/** A mapping whose keys are all optional, and which refuses unknown ones. */
export function section<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.partial(z.strictObject(shape));
}
