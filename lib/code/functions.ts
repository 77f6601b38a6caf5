import type { LineRange } from '../change/types.ts';
import { findKinds, rangeOf, type SgNode } from './tree.ts';

export interface FunctionSpan extends LineRange {
  node: SgNode;
  /** Absent for a callback. */
  name?: string;
}

const SCRIPT_KINDS = [
  'function_declaration',
  'generator_function_declaration',
  'function_expression',
  'generator_function',
  'arrow_function',
  'method_definition',
];

export const FUNCTION_KINDS: Record<string, string[]> = {
  javascript: SCRIPT_KINDS,
  typescript: SCRIPT_KINDS,
  tsx: SCRIPT_KINDS,
  python: ['function_definition'],
  go: ['function_declaration', 'method_declaration', 'func_literal'],
  java: ['method_declaration', 'constructor_declaration'],
  rust: ['function_item'],
};

const found = new WeakMap<SgNode, FunctionSpan[]>();

/** In source order, so an outer function comes before those inside it. */
export function functionsIn(root: SgNode, language: string): FunctionSpan[] {
  let functions = found.get(root);
  if (!functions) {
    const nodes = findKinds(root, FUNCTION_KINDS[language] ?? []);
    functions = nodes.map((node) => ({ node, name: nameOf(node), ...rangeOf(node) }));
    found.set(root, functions);
  }
  return functions;
}

/** The innermost named function around the lines, or failing that the innermost callback. */
export function enclosingFunction(root: SgNode, language: string, range: LineRange): FunctionSpan | undefined {
  const around = functionsIn(root, language).filter(
    ({ startLine, endLine }) => startLine <= range.startLine && range.endLine <= endLine,
  );
  return around.findLast((span) => span.name) ?? around.at(-1);
}

function nameOf(node: SgNode): string | undefined {
  const holder = node.parent();
  const isAssigned = /^(variable_declarator|assignment_expression|pair|(public_)?field_definition)$/.test(
    `${holder?.kind()}`,
  );
  const assignedTo = isAssigned ? holder?.namedChildren()[0] : undefined;
  return (node.field('name') ?? assignedTo)?.text();
}
