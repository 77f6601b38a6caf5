import { anyOf } from './flow/patterns.ts';

const onAnyLine = (...patterns: RegExp[]): RegExp => anyOf(patterns, 'm');

const MODULES = onAnyLine(/^import (defer|source) /, /^export .* from .* with \{/, /\bfor (await )?\((await )?using /);
/** An ampersand in JSX text or in an attribute. */
const JSX = onAnyLine(/[^=]>[^<>{}]{0,200}&[^<>{}]{0,200}[<{]/, /\w="[^"\n]{0,200}&/);
const TYPES = onAnyLine(
  /^export type \* /,
  // A generic call signature after a member with no semicolon.
  /^\s+<([A-Z]\w*(,|>\(| extends | =)|$)/,
  /(<|, |^\s+)(in|out) (out )?[A-Z]/,
  /^\s+global \{/,
  /\bimport\(['"][^'"\n]*['"]\)(\.\w+<|>)/,
  /\bstatic (accessor|declare) /,
  // A keyword as the name of a member or of a tuple's element.
  /\babstract\??:|[[,] ?(object|string|number|boolean|symbol|any|unknown|never)\??: [^\n]{0,200}\]/,
);

/** Sound code that the bundled grammars reject. */
export const GRAMMAR_GAPS: Record<string, RegExp> = {
  javascript: onAnyLine(MODULES, JSX),
  typescript: onAnyLine(MODULES, TYPES),
  tsx: onAnyLine(MODULES, JSX, TYPES),
  python: onAnyLine(/^\s*(async def|def|class|type) \w+\[[^\n]{0,200}=/, /^lazy (import|from) /),
  go: onAnyLine(/\bnew\((?![\w.*[\]]+\))/, /^func \([^)\n]*\) \w+\[/),
  java: onAnyLine(
    /^import module /,
    /;\s*(super|this)\(/,
    /@\w+ ?\.\.\./,
    /\b(case|instanceof) (final |[\w.]+ _\b|\w+\.[\w.]+\()/,
  ),
};
