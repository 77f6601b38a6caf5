import * as z from 'zod/mini';
import { LANGUAGES } from '../change/file-kind.ts';
import { flag, section, severity, text, texts, word } from '../config/fields.ts';
import { CATEGORIES, SEVERITIES } from '../review/severity.ts';

const example = z.union([
  z.string(),
  z.strictObject({
    path: z.optional(text),
    before: z.optional(z.string()),
    after: z.string(),
    files: z.optional(z.record(text, z.string())),
    config: z.optional(z.unknown()),
  }),
]);

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const scopeValue = z.union([scalar, z.array(scalar)], { error: 'expected a text, a number or a list of them' });

export const ruleSchema = section({
  id: text,
  rule_id: text,
  description: text,
  severity,
  category: word(CATEGORIES),
  languages: z.array(word(LANGUAGES as [string, ...string[]])),
  paths: texts,
  exclude: texts,
  url: text,
  pattern: text,
  ast: z.record(text, z.unknown()),
  check: text,
  keywords: texts,
  in_tests: word([...SEVERITIES, 'off']),
  ask: text,
  scope: z.array(section({ path: texts, value: scopeValue, default: scopeValue })),
  fix: z.string(),
  human: flag,
  examples: section({ bad: z.array(example), good: z.array(example) }),
});
