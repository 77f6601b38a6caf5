import { linesIn } from '../../change/lines.ts';
import { FUNCTION_KINDS, type FunctionSpan } from '../../code/functions.ts';
import { findKinds, rangeOf, type SgNode } from '../../code/tree.ts';

/** A number for one function. A function inside it is measured on its own. */
export type Metric = (span: FunctionSpan, lines: string[], language: string) => number;

const SCRIPT =
  'if_statement for_statement for_in_statement while_statement do_statement switch_case catch_clause ternary_expression binary_expression';

const DECISIONS: Record<string, string> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  tsx: SCRIPT,
  python:
    'if_statement elif_clause for_statement while_statement except_clause case_clause conditional_expression boolean_operator for_in_clause if_clause',
  go: 'if_statement for_statement expression_case type_case communication_case binary_expression',
  java: 'if_statement for_statement enhanced_for_statement while_statement do_statement switch_label catch_clause ternary_expression binary_expression',
  rust: 'if_expression for_expression while_expression match_arm binary_expression',
};

/** McCabe's: one, and one more for each branch, loop, case, handler and short-circuit operator. */
export const cyclomaticComplexity: Metric = ({ node }, _lines, language) => {
  const found = findKinds(node, (DECISIONS[language] ?? '').split(' '));
  return 1 + found.filter((each) => isDecision(each) && ownerOf(each, language)?.id() === node.id()).length;
};

/** Blank lines, comments and a docstring do not count. */
export const codeLineCount: Metric = (span, lines, language) => {
  const inner = findKinds(span.node, FUNCTION_KINDS[language] ?? []);
  const first = span.node.field('body')?.child(0);
  const docstring = language === 'python' && first?.child(0)?.kind() === 'string' ? [first] : [];
  const others = [...inner.filter((each) => each.id() !== span.node.id()), ...docstring].map(rangeOf);
  const isOwn = (line: number): boolean =>
    !others.some(({ startLine, endLine }) => startLine < line && line <= endLine);
  return linesIn(lines, span).filter((text, offset) => isCode(text) && isOwn(span.startLine + offset)).length;
};

export function isCode(line: string): boolean {
  return !/^\s*($|\/\/|\/\*|\*($|[ /])|#($|[ #]))/.test(line);
}

function isDecision(node: SgNode): boolean {
  if (node.kind() === 'binary_expression') return /^(&&|\|\||\?\?)$/.test(node.field('operator')?.text() ?? '');
  // One arm of a Rust match is always taken, as is a default.
  if (node.kind() === 'match_arm') return node.nextAll().some((later) => later.kind() === 'match_arm');
  return !/^(switch_label|case_clause)$/.test(`${node.kind()}`) || !/^(default|case _:)/.test(node.text());
}

function ownerOf(node: SgNode, language: string): SgNode | undefined {
  for (let parent = node.parent(); parent; parent = parent.parent()) {
    if (FUNCTION_KINDS[language]?.includes(`${parent.kind()}`)) return parent;
  }
  return undefined;
}
