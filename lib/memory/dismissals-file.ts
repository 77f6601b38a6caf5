import { type Document, parseDocument } from 'yaml';
import * as z from 'zod/mini';
import { readTextFile } from '../config/text-file.ts';
import { parseYaml, validate } from '../config/yaml.ts';
import { UserError } from '../errors.ts';
import type { Dismissal } from './dismissals.ts';

const note = z.optional(z.string());

const entries = z.array(
  z.strictObject({
    id: z.string().check(z.trim(), z.toLowerCase(), z.regex(/^[0-9a-f]{8}$/, "expected a finding's 8-digit id")),
    reason: z.string().check(z.trim(), z.minLength(1, 'is required')),
    rule: note,
    path: note,
    message: note,
    by: note,
    date: note,
  }),
);

const fileSchema = z.strictObject({
  version: z.optional(z.literal('1', 'this release reads version 1; upgrade ocr-hooks')),
  dismissed: z.optional(entries),
});

export function readDismissals(file: string, shownAs: string): Dismissal[] {
  return parseDismissals(readTextFile(file, shownAs), shownAs);
}

/** The list stands under `dismissed`, or is the whole file. */
export function parseDismissals(text: string, shownAs: string): Dismissal[] {
  const [source, second] = parseYaml(text, shownAs);
  if (second) throw new UserError(`${second.locate([])}: expected one YAML document. Remove the --- above this line.`);
  if (!source) return [];
  const value = documentOf(text).toJS({ reviver: (_key, given) => given ?? undefined });
  const plain = { ...source, value };
  return Array.isArray(value) ? validate(entries, plain) : (validate(fileSchema, plain).dismissed ?? []);
}

/** Every value but null stays text. YAML would otherwise read the ids 00123456 and 1234e567 as numbers. */
export function documentOf(text: string): Document {
  return parseDocument(text.replace(/\r\n?/g, '\n'), { schema: 'failsafe', customTags: ['null'], merge: true });
}
