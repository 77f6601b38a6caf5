import { findKinds, type SgNode } from '../../code/tree.ts';

export interface Call {
  node: SgNode;
  /** All that stands before the arguments, without spaces or `new`: `db.query`, `Command::new("sh").arg`. */
  callee: string;
  receiver?: SgNode;
  args: SgNode[];
}

const CALL_KINDS: Record<string, string[]> = {
  python: ['call'],
  go: ['call_expression'],
  java: ['method_invocation', 'object_creation_expression'],
  rust: ['call_expression'],
};
const SCRIPT_CALL_KINDS = ['call_expression', 'new_expression'];

export function callsIn(scope: SgNode, language: string, callee: RegExp): Call[] {
  return findKinds(scope, CALL_KINDS[language] ?? SCRIPT_CALL_KINDS)
    .flatMap((node) => asCall(node) ?? [])
    .filter((call) => callee.test(call.callee));
}

/** A tagged template is no call: its tag gets the values apart from the text. */
export function asCall(node: SgNode): Call | undefined {
  const list = node.field('arguments');
  if (!list || list.is('template_string')) return undefined;
  const text = node.text();
  const callee = text.slice(0, text.lastIndexOf(list.text())).replace(/^new |^await |\s+/g, '');
  const member = node.field('function') ?? node;
  const receiver = firstField(member, ['object', 'operand', 'value']);
  return { node, callee, receiver, args: list.is('generator_expression') ? [list] : operandsOf(list) };
}

export function firstField(node: SgNode, names: string[]): SgNode | undefined {
  for (const name of names) {
    const child = node.field(name);
    if (child) return child;
  }
  return undefined;
}

export function operandsOf(node: SgNode): SgNode[] {
  return node.namedChildren().filter((child) => !`${child.kind()}`.endsWith('comment'));
}

export function endsBefore(a: SgNode, b: SgNode): boolean {
  return a.range().end.index <= b.range().start.index;
}

export function holds(outer: SgNode, inner: SgNode): boolean {
  return !endsBefore(outer, inner) && !endsBefore(inner, outer);
}
