import type { SgNode } from '../../code/tree.ts';

/** A parser's node, or a few of them grouped as one. */
export interface RawNode extends Pick<SgNode, 'text' | 'range' | 'isNamed'> {
  kind(): string | number;
  children(): RawNode[];
}

const WRAPPERS = /^(parenthesized_expression|expression_statement|statement_list|else_clause|non_null_expression)$/;
const NOISE = /comment$|^(mutable_specifier|empty_statement|line_continuation)$/;

/** A node's parts, laid out alike in every language: `if` is test, then, else, and a call is callee, arguments. */
export function partsOf(node: RawNode, kind: string): { named: RawNode[]; tokens: string[] } {
  const named: RawNode[] = [];
  const tokens: string[] = [];
  for (const child of node.children()) {
    const childKind = `${child.kind()}`;
    if (childKind === 'optional_chain') tokens.push('?.');
    else if (child.isNamed()) named.push(...unwrap(child, childKind));
    else tokens.push(childKind);
  }
  return { named: arrange(named, kind, tokens), tokens };
}

function unwrap(node: RawNode, kind: string): RawNode[] {
  if (NOISE.test(kind)) return [];
  if (WRAPPERS.test(kind)) return partsOf(node, kind).named;
  const items = kind === 'expression_list' ? partsOf(node, kind).named : [];
  return items.length === 1 ? items : [node];
}

function arrange(parts: RawNode[], kind: string, tokens: string[]): RawNode[] {
  const [first, second, third, ...rest] = parts;
  if (!first || !second || !third) return parts;
  if (kind === 'conditional_expression') return [second, first, third];
  if (kind === 'method_invocation' && tokens.includes('.')) {
    const name = parts.at(-2) ?? second;
    return [group('field_access', [first, name], '.'), ...parts.slice(-1)];
  }
  // Python lists each `elif` under the first `if`; the other grammars nest them.
  if (rest.length > 0 && third.kind() === 'elif_clause') {
    return [first, second, group('elif_clause', [...third.children(), ...rest], ' ')];
  }
  return parts;
}

function group(kind: string, parts: RawNode[], separator: string): RawNode {
  const [first, last] = [parts[0], parts.at(-1)] as [RawNode, RawNode];
  return {
    kind: () => kind,
    isNamed: () => true,
    children: () => parts,
    text: () => parts.map((part) => part.text()).join(separator),
    range: () => ({ start: first.range().start, end: last.range().end }),
  };
}
