import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { SgNode } from '@ast-grep/napi';
import type { FileChange, LineRange } from '../change/types.ts';
import { LIMITS } from '../limits.ts';
import { packageRoot } from '../package-root.ts';

export type { SgNode };

type AstGrep = typeof import('@ast-grep/napi');

const BUILT_IN: Record<string, string> = { javascript: 'JavaScript', typescript: 'TypeScript', tsx: 'Tsx' };

/** Grammars copied into dist/, each with the character that stands in for `$` where `$` cannot start a name. */
export const GRAMMARS: Record<string, string> = { python: 'µ', go: 'µ', java: '$', rust: 'µ' };
export const PARSED_LANGUAGES: string[] = [...Object.keys(BUILT_IN), ...Object.keys(GRAMMARS)];

/** Trees live outside the JavaScript heap, so only the latest few are kept. */
const KEPT_TREES = 64;
const trees = new Map<string[], SgNode | undefined>();
let parsedCharacters = 0;
let parser: { astGrep?: AstGrep; names: Record<string, string> } | undefined;

/** Undefined for a language with no grammar here, and for a text over the limit. */
export function parseTree(language: string, text: string): SgNode | undefined {
  if (text.length > LIMITS.parsedCharacters || !canParse(language)) return undefined;
  parsedCharacters += text.length;
  return parser?.astGrep?.parse(parser.names[language] ?? language, text).root();
}

/** How much was parsed since the last call. */
export function takeParsedCharacters(): number {
  const count = parsedCharacters;
  parsedCharacters = 0;
  return count;
}

export function treeOf(file: FileChange, side: 'before' | 'after' = 'after'): SgNode | undefined {
  const lines = file[side];
  if (file.fragmentary || !PARSED_LANGUAGES.includes(file.language)) return undefined;
  if (!trees.has(lines)) {
    for (const oldest of [...trees.keys()].slice(0, -KEPT_TREES)) trees.delete(oldest);
    trees.set(lines, parseTree(file.language, `${lines.join('\n')}\n`));
  }
  return trees.get(lines);
}

export function canParse(language: string): boolean {
  if (!PARSED_LANGUAGES.includes(language)) return false;
  parser ??= loadParser();
  return language in parser.names;
}

/** With `regex`, only the nodes whose text matches it. */
export function findKinds(scope: SgNode, kinds: string[], regex?: string): SgNode[] {
  return scope.findAll({ rule: { any: kinds.map((kind) => ({ kind })), ...(regex ? { regex } : {}) } });
}

export function rangeOf(node: SgNode): LineRange {
  const { start, end } = node.range();
  // A node that takes in its newline ends at the start of the next line.
  return { startLine: start.line + 1, endLine: end.column === 0 && end.line > start.line ? end.line : end.line + 1 };
}

function loadParser(): NonNullable<typeof parser> {
  let astGrep: AstGrep;
  try {
    // `require` loads the native module in a third of the time that `import` takes.
    astGrep = createRequire(import.meta.url)('@ast-grep/napi');
  } catch {
    // There is no build for this platform. Callers report the missing trees.
    return { names: {} };
  }
  const folder = join(packageRoot, 'dist', 'grammars', `${process.platform}-${process.arch}`);
  const grammars = Object.entries(GRAMMARS)
    .map(([name, expandoChar]) => {
      const libraryPath = join(folder, `${name}.so`);
      return [
        name,
        { libraryPath, expandoChar, extensions: [name] as string[], languageSymbol: `tree_sitter_${name}` },
      ] as const;
    })
    .filter(([, grammar]) => existsSync(grammar.libraryPath));
  // A second call would be ignored, so all are registered at once.
  astGrep.registerDynamicLanguage(Object.fromEntries(grammars));
  return { astGrep, names: { ...BUILT_IN, ...Object.fromEntries(grammars.map(([name]) => [name, name])) } };
}
