import type { FileChange } from '../../change/types.ts';
import { findKinds, type SgNode } from '../../code/tree.ts';
import { changedScopes } from '../changed-scopes.ts';
import { callsIn, firstField, operandsOf } from '../flow/calls.ts';
import { fullNamesIn } from '../flow/full-names.ts';
import { argumentsFor, MARKUP, SINKS, type Terms } from './sinks.ts';
import { UNMISTAKABLE_SQL } from './sql.ts';

/** A place where a string is interpreted, or is plainly made to be. */
export interface Use extends Terms {
  node: SgNode;
  values: SgNode[];
}

const HOLDERS: Record<string, string[]> = {
  python: ['assignment', 'return_statement'],
  go: ['short_var_declaration', 'assignment_statement', 'return_statement'],
  java: ['variable_declarator', 'assignment_expression', 'return_statement'],
  rust: ['let_declaration', 'return_expression'],
};
const SCRIPT_HOLDERS = ['variable_declarator', 'assignment_expression', 'return_statement', 'pair', 'arrow_function'];
const SQL_VERB = /\b(select|insert|update|delete)\s/i;

/** The uses in the changed functions. Those that run their string come before those that only build it. */
export function usesIn(root: SgNode, file: FileChange): Use[] {
  const { language } = file;
  const scopes = changedScopes(root, file);
  const uses = [
    ...sinkCalls(scopes, file),
    ...scopes.flatMap((scope) => (language === 'python' ? viewResults(scope) : markupWrites(scope, language))),
    ...scopes.flatMap((scope) => heldQueries(scope, language)),
  ];
  return [...uses.filter((use) => !use.isIndirect), ...uses.filter((use) => use.isIndirect)];
}

function sinkCalls(scopes: SgNode[], file: FileChange): Use[] {
  const source = file.after.join('\n');
  const fullName = fullNamesIn(file);
  const calls = scopes.flatMap((scope) => callsIn(scope, file.language, /./));
  return calls.flatMap((written) => {
    const call = { ...written, callee: fullName(written.callee) };
    return (SINKS[file.language] ?? [])
      .filter(
        (sink) => sink.callee.test(call.callee) && (!sink.isIndirect || SQL_VERB.test(call.args[0]?.text() ?? '')),
      )
      .map((sink) => ({ ...sink, node: call.node, values: argumentsFor(sink, call, source) }));
  });
}

/** What a Flask view returns is sent as HTML. */
function viewResults(scope: SgNode): Use[] {
  const isInView = (node: SgNode): boolean =>
    node.ancestors().some((outer) => outer.is('decorated_definition') && /^@\w+\.route\(/.test(outer.text()));
  return findKinds(scope, ['return_statement'], '<')
    .filter(isInView)
    .map((node) => ({ danger: 'html', node, values: heldBy(node), text: MARKUP }));
}

function markupWrites(scope: SgNode, language: string): Use[] {
  if (language in HOLDERS || !/__html|HTML/.test(scope.text())) return [];
  const kinds = ['assignment_expression', 'augmented_assignment_expression', 'pair'];
  return findKinds(scope, kinds, '^__html|\\.(inner|outer)HTML\\s*\\+?=')
    .filter((node) => /(^__html|\.(inner|outer)HTML)$/.test(firstField(node, ['left', 'key'])?.text() ?? ''))
    .map((node) => ({ danger: 'html', node, values: heldBy(node) }));
}

function heldQueries(scope: SgNode, language: string): Use[] {
  // ast-grep takes far longer to compile its regex than this takes to run.
  if (!SQL_VERB.test(scope.text())) return [];
  return findKinds(scope, HOLDERS[language] ?? SCRIPT_HOLDERS, `(?i)${SQL_VERB.source}`).map((node) => ({
    danger: 'sql',
    node,
    values: heldBy(node),
    text: UNMISTAKABLE_SQL,
    isIndirect: true,
  }));
}

/** Of `return query, values`, only the first is the query. */
function heldBy(node: SgNode): SgNode[] {
  const value = /^return/.test(`${node.kind()}`) ? operandsOf(node)[0] : firstField(node, ['value', 'right', 'body']);
  if (!value || /^(object|dictionary|arrow_function|composite_literal)$/.test(`${value.kind()}`)) return [];
  return /^(expression_list|tuple|array|list)$/.test(`${value.kind()}`) ? operandsOf(value).slice(0, 1) : [value];
}
