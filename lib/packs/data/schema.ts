import { posix } from 'node:path';
import type { ErrorObject } from 'ajv';
import { touchesChange } from '../../change/lines.ts';
import type { FileChange } from '../../change/types.ts';
import type { CheckContext, Match } from '../../rules/types.ts';
import { matchesGlobs } from '../../text/globs.ts';
import { listSome } from '../../text/words.ts';
import { readNamedFile, readVersioned } from '../named-file.ts';
import { nearestChange } from '../nearest-change.ts';
import { parseData } from './document.ts';
import type { ReadSchema, Validator } from './validator.ts';

interface Violation {
  line: number;
  message: string;
  /** The same while items move within a list. */
  kind: string;
}

/** `"$schema": "./a.json"`, `$schema: a.json`, or the comment `# yaml-language-server: $schema=a.json`. */
const REFERENCE = /(?:"\$schema"\s*:\s*"|^\$schema:\s*["']?|^#\s*yaml-language-server:\s*\$schema=)([^"'\s]+)/m;
const SHOWN_VIOLATIONS = 10;

export async function dataSchema(context: CheckContext): Promise<Match[]> {
  const { file, config } = context;
  if (file.fragmentary || file.after.length === 0 || file.hunks.length === 0) return [];
  const configured = (config.merged.schemas ?? []).filter(({ paths }) => matchesGlobs(file.path, paths));
  const paths = new Set([...configured.map(({ schema }) => posix.normalize(schema)), ...(await referencedBy(context))]);
  paths.delete(file.path);
  const read: ReadSchema = (path) => readNamedFile('schemas', path, context);

  const matches: Match[] = [];
  for (const path of paths) {
    const validator = await (await import('./validator.ts')).compileSchema(path, read);
    for (const { line, message } of (await newViolations(file, validator)).slice(0, SHOWN_VIOLATIONS)) {
      matches.push({ ...nearestChange(file, line), detail: `By ${path}, ${message}.` });
    }
  }
  return joinByLine(matches);
}

/** A URL, or a file that git does not hold (one in node_modules), is only a hint for editors. */
async function referencedBy(context: CheckContext): Promise<string[]> {
  const reference = REFERENCE.exec(context.file.after.join('\n'))?.[1];
  if (!reference || /^(\w+:|\/)/.test(reference)) return [];
  const path = posix.join(posix.dirname(context.file.path), reference);
  return path.startsWith('..') || (await readVersioned(path, context)) === undefined ? [] : [path];
}

async function newViolations(file: FileChange, validator: Validator): Promise<Violation[]> {
  const violations = await violationsIn(file, file.after, validator);
  if (violations.length === 0) return [];
  const oldKinds = (await violationsIn(file, file.before, validator)).map(({ kind }) => kind);
  const isChanged = ({ line }: Violation): boolean => touchesChange(file, { startLine: line, endLine: line });
  // Each old violation excuses one of its kind, those on unchanged lines first.
  return violations
    .toSorted((a, b) => Number(isChanged(a)) - Number(isChanged(b)))
    .filter(({ kind }) => !oldKinds.includes(kind) || oldKinds.splice(oldKinds.indexOf(kind), 1).length === 0);
}

async function violationsIn(file: FileChange, lines: string[], validator: Validator): Promise<Violation[]> {
  const { documents } = await parseData(file.language, file.path, lines);
  return documents().flatMap(({ value, lineOf }) =>
    validator(value)
      .filter((error) => !isNoise(error))
      .map((error) => {
        const path = error.instancePath
          .split('/')
          .slice(1)
          .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
        const message = `${path.join('.') || 'the document'} ${describe(error)}`;
        const stray: string[] = [error.params.additionalProperty ?? []].flat();
        return { line: lineOf([...path, ...stray]), message, kind: message.replace(/\b\d+\b/g, '') };
      }),
  );
}

/** The reference to the schema is no part of the data, and a failed choice is reported once, not for each branch. */
function isNoise({ keyword, params, schemaPath }: ErrorObject): boolean {
  return params.additionalProperty === '$schema' || keyword === 'if' || /\/(any|one)Of\/\d/.test(schemaPath);
}

function describe({ message, params }: ErrorObject): string {
  if (params.additionalProperty) return `has the unknown key "${params.additionalProperty}"`;
  if (params.allowedValues) return `must be one of ${listSome(params.allowedValues.map(String), 8)}`;
  return message ?? 'is invalid';
}

/** Two findings of one rule on one line would count as the same. */
function joinByLine(matches: Match[]): Match[] {
  const byLine = new Map<number, Match>();
  for (const match of matches) {
    const earlier = byLine.get(match.startLine);
    byLine.set(match.startLine, earlier ? { ...match, detail: `${earlier.detail} ${match.detail}` } : match);
  }
  return [...byLine.values()];
}
