import { rangeOf, type SgNode } from '../../code/tree.ts';
import { oneLine } from '../../text/words.ts';
import type { Arguments, Definition, Outline, Parameter } from '../types.ts';

export function kindOf(node: SgNode | null | undefined): string {
  return node ? String(node.kind()) : '';
}

export function childrenOf(node: SgNode | null | undefined): SgNode[] {
  return node?.namedChildren().filter((child) => !kindOf(child).endsWith('comment')) ?? [];
}

export function childOfKind(node: SgNode | null | undefined, kind: string): SgNode | undefined {
  return node?.children().find((child) => child.kind() === kind);
}

export function fieldText(node: SgNode | null | undefined, field: string): string {
  return node?.field(field)?.text() ?? '';
}

export function lineOf(node: SgNode): number {
  return node.range().start.line + 1;
}

export function enclosing(node: SgNode, kinds: RegExp): SgNode | undefined {
  return node.ancestors().find((ancestor) => kinds.test(kindOf(ancestor)));
}

export function emptyOutline(): Outline {
  return { definitions: [], imports: [], exports: [], isOpen: false };
}

/** The header is what stands before the body, or failing that the first line. */
export function define(name: string, kind: Definition['kind'], node: SgNode, body = node.field('body')): Definition {
  const text = node.text();
  const whole = kind === 'function' ? text : (text.split('\n', 1)[0] ?? '');
  const header = (body ? text.slice(0, text.lastIndexOf(body.text())) : whole).trimEnd();
  const { startLine } = rangeOf(node);
  const endLine = startLine + header.split('\n').length - 1;
  return { name, kind, header: oneLine(header).replace(/\s*(=>|[:;{])$/, ''), startLine, endLine };
}

export function byPosition(name: string, need: Parameter['need'] = 'required'): Parameter {
  return { name, need, passedBy: 'position' };
}

export function countArguments(list: SgNode, spreadKind?: string): Arguments {
  const items = childrenOf(list);
  return { positional: items.length, named: [], isSpread: items.some((item) => item.kind() === spreadKind) };
}

/** The names in a plain type such as `*pkg.Store` or `Store<T>`; undefined for any other. */
export function typeChain(type: SgNode | null | undefined): string[] | undefined {
  const [, names] = /^[:*&\s]*(?:mut )?([\w$]+(?:(?:\.|::)[\w$]+)*)(?:<[^|]*>)?$/.exec(type?.text() ?? '') ?? [];
  return names?.split(/\.|::/);
}
