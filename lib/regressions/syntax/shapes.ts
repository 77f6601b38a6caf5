import { clip, oneLine } from '../../text/words.ts';
import type { Syntax } from './node.ts';

export interface Call {
  callee: Syntax;
  /** The last word of the callee: `send` in `res.send(x)`. */
  name: string;
  receiver?: Syntax;
  args: Syntax[];
}

export function callOf(node: Syntax | undefined): Call | undefined {
  const callee = node?.role === 'call' ? node.first : undefined;
  if (!node || !callee) return undefined;
  const args = node.children.find((child) => child.role === 'arguments')?.children ?? [];
  return { callee, name: lastWord(callee), receiver: callee.role === 'member' ? callee.first : undefined, args };
}

export function lastWord(node: Syntax): string {
  return /([\w$]+)(<.*>)?$/.exec(node.key.slice(-200))?.[1] ?? '';
}

export function branchesOf(node: Syntax): { test?: Syntax; consequence?: Syntax; alternative?: Syntax } {
  // Go allows a statement before the test.
  const skipped = node.language === 'go' && node.tokens.includes(';') ? 1 : 0;
  const [test, consequence, alternative] = node.children.slice(skipped);
  return { test, consequence, alternative };
}

export function assignedValue(node: Syntax): Syntax | undefined {
  return node.role === 'assign' && node.tokens.some((token) => token.endsWith('=')) ? node.last : undefined;
}

/** Each side of `a, b = f()`, or the one target of a plain assignment. */
export function targetsOf(node: Syntax): Syntax[] {
  const target = node.role === 'assign' ? node.first : undefined;
  if (!target) return [];
  return /_list$|_pattern$/.test(target.kind) ? target.children : [target];
}

/** The variable that takes this value, as in `name = value`. */
export function holderOf(value: Syntax): Syntax | undefined {
  return value.parent && assignedValue(value.parent) === value ? targetsOf(value.parent)[0] : undefined;
}

export function isStatement(node: Syntax): boolean {
  return node.parent?.role === 'block' || (node.parent?.role === 'case' && node.parent.first !== node);
}

export function siblingsAfter(node: Syntax): Syntax[] {
  const siblings = node.parent?.children ?? [];
  return siblings.slice(siblings.indexOf(node) + 1);
}

/** The innermost function around the node, or the file. */
export function scopeOf(node: Syntax): Syntax {
  const around = node.lineage.slice(1);
  return around.find((outer) => outer.role === 'function') ?? around.at(-1) ?? node;
}

/** The node and what holds it, up to its function. */
export function lineageInScope(node: Syntax): Syntax[] {
  const { lineage } = node;
  return lineage.slice(0, lineage.indexOf(scopeOf(node)));
}

/** The variable that a path starts from: `a` in `a.b[0].c()`. */
export function rootOf(node: Syntax): Syntax {
  let root = node;
  while (['member', 'index', 'call', 'await'].includes(root.role) && root.first) root = root.first;
  return root;
}

/** The places under `scope` where the same expression stands. */
export function occurrences(scope: Syntax, key: string): Syntax[] {
  return scope.walk((node) => node.key.includes(key)).filter((node) => node.key === key && !isLabel(node));
}

/** A word that names a field or a keyword argument, not a variable. */
export function isLabel(node: Syntax): boolean {
  const { parent } = node;
  if (parent?.role === 'member' || /^(scoped_\w+|qualified_type|nested_\w+)$/.test(parent?.kind ?? '')) {
    return parent?.first !== node;
  }
  return /^(keyword_argument|element_value_pair)$/.test(parent?.kind ?? '') && parent?.first === node;
}

export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}_$]+/gu) ?? [];
}

export function quote(node: Syntax): string {
  return `\`${clip(oneLine(node.text), 60)}\``;
}
