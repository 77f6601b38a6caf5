import * as z from 'zod/mini';
import { LANGUAGES } from '../change/file-kind.ts';
import { flag, oneOrMore, section, severity, text, texts, word } from '../config/fields.ts';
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

const id = z.string().check(z.regex(/^[^\s:,*]+$/, 'expected a name without spaces, colons, commas or stars'));

const LANGUAGE_ALIASES = {
  js: 'javascript',
  jsx: 'javascript',
  ts: 'typescript',
  py: 'python',
  golang: 'go',
  sh: 'bash',
  shell: 'bash',
  yml: 'yaml',
};

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const scopeValue = z.union([scalar, z.array(scalar)], { error: 'expected a text, a number or a list of them' });

export const ruleSchema = section({
  id,
  rule_id: id,
  description: text,
  severity,
  category: word(CATEGORIES),
  languages: oneOrMore(word(LANGUAGES as [string, ...string[]], LANGUAGE_ALIASES)),
  paths: texts,
  exclude: texts,
  url: z.string().check(z.regex(/^https?:\/\/\S+$/, 'expected an address that starts with https://')),
  pattern: text,
  ast: z.union([text, z.record(text, z.unknown())], { error: 'expected a code pattern or an ast-grep rule' }),
  identifier: texts,
  check: text,
  keywords: texts,
  in_tests: word([...SEVERITIES, 'off']),
  ask: text,
  scope: z.array(section({ path: texts, value: scopeValue, default: scopeValue })),
  fix: z.string(),
  human: flag,
  examples: section({ bad: z.array(example), good: z.array(example) }),
});
