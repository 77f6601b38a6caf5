import { closest, distance } from 'fastest-levenshtein';
import { type Document, isCollection, isMap, isNode, isScalar, LineCounter, parseAllDocuments, visit } from 'yaml';
import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { messageOf, UserError } from '../errors.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { clip } from '../text/words.ts';

z.config(en());

export type KeyPath = readonly PropertyKey[];

/** One YAML document, which knows where in its file each value stands. */
export interface YamlSource {
  /** Keys left without a value are absent. */
  value: unknown;
  /** `file:line` of the value at `path`, or of the nearest one around it. */
  locate(path: KeyPath): string;
}

/** `firstLine` is where `text` starts in its file, for YAML inside Markdown. */
export function parseYaml(text: string, file: string, firstLine = 1): YamlSource[] {
  if (text.length > LIMITS.yamlBytes) throw new UserError(`${file} is over ${megabytes(LIMITS.yamlBytes)}. Split it.`);
  const lineCounter = new LineCounter();
  const at = (offset: number): string => `${file}:${lineCounter.linePos(offset).line + firstLine - 1}`;
  const withLineFeeds = text.replace(/\r\n?/g, '\n');
  const documents = parseAllDocuments(withLineFeeds, { lineCounter, prettyErrors: false, merge: true });
  const sources = documents.map((document) => {
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) {
      const line = withLineFeeds.split('\n')[lineCounter.linePos(problem.pos[0]).line - 1] ?? '';
      throw new UserError(`${at(problem.pos[0])}: ${problem.message}. ${remedyFor(line)}`);
    }
    return { value: plainValue(document, at), locate: (path: KeyPath) => at(offsetOf(document, path)) };
  });
  return sources.filter((source) => source.value !== null);
}

const SYNTAX_REMEDY = "Indent with spaces, and put globs and regexes in 'single quotes'.";

/** The parser's message does not point to what a paste from a web page or a chat leaves behind. */
function remedyFor(line: string): string {
  if (/^\s*(```|~~~)/.test(line)) return 'Remove the Markdown code fence.';
  if (/[^\S \t]/.test(line)) return 'The line holds a no-break or other special space. Replace it with a plain one.';
  return SYNTAX_REMEDY;
}

function plainValue(document: Document, at: (offset: number) => string): unknown {
  visit(document, {
    Collection(_key, node, ancestors) {
      if (ancestors.filter(isCollection).length < LIMITS.yamlDepth) return;
      throw new UserError(`${at(node.range?.[0] ?? 0)}: nested deeper than ${LIMITS.yamlDepth} levels. Flatten it.`);
    },
    Alias(_key, alias, ancestors) {
      const target = alias.resolve(document);
      if (target && !ancestors.includes(target)) return;
      throw new UserError(`${at(alias.range?.[0] ?? 0)}: *${alias.source} names no earlier anchor. ${SYNTAX_REMEDY}`);
    },
  });
  try {
    const reviver = (_key: unknown, value: unknown): unknown => value ?? undefined;
    return document.toJS({ maxAliasCount: LIMITS.yamlAliases, reviver }) ?? null;
  } catch (error) {
    throw new UserError(`${at(0)}: ${messageOf(error)}. Use fewer than ${LIMITS.yamlAliases} aliases.`);
  }
}

function offsetOf(document: Document, path: KeyPath): number {
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent) && parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key;
  const node = key || document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}

/** Throws a UserError with one `file:line: key: cause` line for each fault. */
export function validate<Schema extends z.ZodMiniType>(schema: Schema, source: YamlSource): z.output<Schema> {
  const result = schema.safeParse(source.value, { reportInput: true });
  if (result.success) return result.data;
  const lines = result.error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') {
      const known = keysAt(schema, issue.path);
      return issue.keys.map((key) => `${source.locate([...issue.path, key])}: ${unknownName('key', key, known)}`);
    }
    const name = issue.path.join('.') || 'the file';
    if (issue.code === 'invalid_value' && issue.values.length > 1 && issue.input !== 'undefined') {
      const fault = unknownName('value', clip(String(issue.input), 60), issue.values.map(String));
      return `${source.locate(issue.path)}: ${name}: ${fault}`;
    }
    const given = issue.input === undefined ? '' : ` (got ${clip(JSON.stringify(issue.input), 60)})`;
    const missing = issue.code === 'invalid_type' && issue.input === undefined;
    return `${source.locate(issue.path)}: ${name}: ${missing ? 'is required' : issue.message}${given}`;
  });
  throw new UserError(lines.join('\n'));
}

export function unknownName(kind: string, name: string, known: string[], otherwise?: string): string {
  const guess = known.length > 0 ? closest(name.toLowerCase(), known) : '';
  const isNear = guess && distance(name.toLowerCase(), guess) <= Math.max(2, name.length / 3);
  const listing = known.length > 0 ? `Known: ${known.join(', ')}.` : 'Remove it.';
  const remedy = isNear ? `Did you mean "${guess}"?` : (otherwise ?? listing);
  return `unknown ${kind} "${name}". ${remedy}`;
}

interface JsonSchemaNode {
  properties?: Record<string, JsonSchemaNode>;
  items?: JsonSchemaNode;
  additionalProperties?: JsonSchemaNode;
}

function keysAt(schema: z.ZodMiniType, path: KeyPath): string[] {
  let node = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as JsonSchemaNode | undefined;
  for (const key of path) node = node?.properties?.[String(key)] ?? node?.items ?? node?.additionalProperties;
  return Object.keys(node?.properties ?? {});
}
