import type { SgNode } from '../../code/tree.ts';
import { callsIn, findKinds, firstField, operandsOf } from '../flow/calls.ts';
import { argumentsFor, type Danger, MARKUP, SINKS, SQL_STATEMENT } from './sinks.ts';

/** A place where a string is interpreted, or is plainly made to be. */
export interface Use {
  danger: Danger;
  node: SgNode;
  values: SgNode[];
  text?: RegExp;
  /** The string is only built here. Whether it is ever run is not in sight. */
  isIndirect?: boolean;
}

const HOLDERS: Record<string, string[]> = {
  python: ['assignment', 'return_statement'],
  go: ['short_var_declaration', 'assignment_statement', 'return_statement'],
  java: ['variable_declarator', 'assignment_expression', 'return_statement'],
  rust: ['let_declaration', 'return_expression'],
};
const SCRIPT_HOLDERS = ['variable_declarator', 'assignment_expression', 'return_statement', 'pair'];

/** In lower case it could be a sentence, so it must go on to a condition. */
const UNMISTAKABLE_SQL = new RegExp(`${SQL_STATEMENT.source}|^\\s*(select .+|delete) from \\w+ where \\w+ ?(=|like )`);

export function usesIn(scope: SgNode, language: string, source: string): Use[] {
  const sinks = SINKS[language] ?? [];
  const calls = callsIn(scope, language, /./).flatMap((call) =>
    sinks
      .filter((sink) => sink.callee.test(call.callee))
      .map((sink) => ({ ...sink, node: call.node, values: argumentsFor(sink, call, source) })),
  );
  return [...calls, ...markupUses(scope, language), ...looseQueries(scope, language)];
}

function markupUses(scope: SgNode, language: string): Use[] {
  if (language === 'python') {
    // What a Flask view returns is sent as HTML.
    const isView = (node: SgNode): boolean =>
      node.ancestors().some((outer) => outer.is('decorated_definition') && /^@\w+\.route\(/.test(outer.text()));
    const returns = findKinds(scope, ['return_statement'], '<').filter(isView);
    return returns.map((node) => ({ danger: 'html', node, values: heldBy(node), text: MARKUP }));
  }
  if (language in HOLDERS) return [];
  const kinds = ['assignment_expression', 'augmented_assignment_expression', 'pair'];
  return findKinds(scope, kinds, '^(__html\\s*:|[^=\\n]*\\.(inner|outer)HTML\\s*\\+?=)')
    .filter((node) => /(^__html|\.(inner|outer)HTML)$/.test(firstField(node, ['left', 'key'])?.text() ?? ''))
    .map((node) => ({ danger: 'html', node, values: heldBy(node) }));
}

function looseQueries(scope: SgNode, language: string): Use[] {
  const holders = findKinds(scope, HOLDERS[language] ?? SCRIPT_HOLDERS, '(?i)\\b(select|insert|update|delete)\\s');
  return holders.map((node) => ({
    danger: 'sql',
    node,
    values: heldBy(node),
    text: UNMISTAKABLE_SQL,
    isIndirect: true,
  }));
}

/** Of `return query, values`, only the first is the query. */
function heldBy(node: SgNode): SgNode[] {
  const value =
    firstField(node, ['value', 'right']) ?? (/^return/.test(`${node.kind()}`) ? operandsOf(node)[0] : undefined);
  if (!value || /^(object|dictionary|arrow_function|composite_literal)$/.test(`${value.kind()}`)) return [];
  return /^(expression_list|tuple|array|list)$/.test(`${value.kind()}`) ? operandsOf(value).slice(0, 1) : [value];
}
