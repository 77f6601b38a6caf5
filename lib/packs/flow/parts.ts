import type { SgNode } from '../../code/tree.ts';
import { asCall, type Call, firstField, operandsOf } from './calls.ts';
import { isHarmlessCall } from './harmless.ts';

/** What an expression is put together from: fixed text, other expressions, and names inside a Rust format string. */
export type Part = string | SgNode | { name: string };

const STRING = /^(string|template_string|(interpreted_|raw_)?string_literal)$/;
const FIXED = /^(number|integer|float|true|false|null|none|nil|undefined|\w+_literal|lambda)$/;
const GROUP =
  /^(parenthesized_expression|concatenated_string|expression_list|array|list|tuple|set|object|dictionary|array_expression|array_initializer|literal_value|literal_element|spread_element)$/;
const WRAPPED: Record<string, string> = {
  arrow_function: 'body',
  generator_expression: 'body',
  list_comprehension: 'body',
  composite_literal: 'body',
  keyword_argument: 'value',
  reference_expression: 'value',
  array_creation_expression: 'value',
  pair: 'value',
};

/** Calls whose result holds the text of their receiver and arguments. */
const JOINING =
  /(^|\.|::)(format|formatted|Sprintf?|concat|[jJ]oin|resolve|append|replace|replaceAll|trim|strip|toString|to_string|to_owned|as_str|String|str|from|dedent|text|SQL|StringBuilder|StringBuffer|toLowerCase|lower|make|ArrayList<\w*>)$/;
/** The `format` of mysql and pg-format escapes what it puts in. */
const ESCAPING_FORMAT = /^["'`](?![\s\S]*(%s|\{\d*\}))[\s\S]*([\s=(]\?|%[IL])/;
/** Here the receiver is a module, and adds no text. */
const MODULE_FUNCTION =
  /^(fmt|strings|String|MessageFormat|util|textwrap|sa|sqlalchemy|filepath)\.\w+$|^sql\.SQL$|^(os\.)?path\.(join|resolve)$/;

/** Undefined for an expression whose text cannot be known, such as a field or most calls. */
export function partsOf(node: SgNode): Part[] | undefined {
  const kind = `${node.kind()}`;
  const wrapped = WRAPPED[kind] && node.field(WRAPPED[kind]);
  if (wrapped) return [wrapped];
  if (STRING.test(kind)) return stringParts(node);
  if (FIXED.test(kind)) return [];
  if (GROUP.test(kind)) return operandsOf(node);
  if (/^(as|non_null)_expression$/.test(kind)) return operandsOf(node).slice(0, 1);
  if (kind === 'ternary_expression') return operandsOf(node).slice(1);
  if (kind === 'conditional_expression') return operandsOf(node).filter((_, index) => index !== 1);
  if (/^(binary_expression|(binary|boolean)_operator)$/.test(kind)) return operatorParts(node);
  if (kind === 'macro_invocation') return macroParts(node);
  if (node.field('arguments')?.is('template_string')) return [];
  const call = asCall(node);
  return call && callParts(call);
}

function stringParts(node: SgNode): Part[] {
  const children = node.namedChildren().filter((child) => !/^string_(start|end)$/.test(`${child.kind()}`));
  if (children.length === 0) return [node.text().replace(/^\w?["'`]+|["'`]+$/g, '')];
  return children.flatMap((child): Part[] =>
    /^(template_substitution|interpolation)$/.test(`${child.kind()}`)
      ? operandsOf(child).slice(0, 1)
      : [child.is('escape_sequence') ? ' ' : child.text()],
  );
}

function operatorParts(node: SgNode): Part[] {
  const [left, right] = [node.field('left'), node.field('right')];
  const operator = node.field('operator')?.text() ?? '';
  if (!left || !right) return [];
  if (operator === '%' && node.is('binary_operator'))
    return printed([left, ...(right.is('tuple') ? operandsOf(right) : [right])]);
  if (operator === '&&' || operator === 'and') return [right];
  // Any other operator gives a number or a truth value.
  return ['+', '||', '??', 'or'].includes(operator) ? [left, right] : [];
}

function callParts({ node, callee, receiver, args }: Call): Part[] | undefined {
  if (isHarmlessCall(callee, node.text())) return [];
  if (callee.endsWith('.map')) return args.slice(0, 1);
  if (callee === 'String::new') return [];
  if (!JOINING.test(callee)) return undefined;
  if (/(^|\.)format$/.test(callee) && ESCAPING_FORMAT.test(args[0]?.text() ?? '')) return args.slice(0, 1);
  const operands = receiver && !MODULE_FUNCTION.test(callee) ? [receiver, ...args] : args;
  return /(Sprintf|String\.format|formatted)$/.test(callee) ? printed(operands) : operands;
}

/** A printf format and its arguments, less those that it prints as numbers. */
export function printed([format, ...values]: SgNode[]): SgNode[] {
  const verbs =
    format
      ?.text()
      .replaceAll('%%', '')
      .match(/%[-+#\d.]*[a-z]/g) ?? [];
  return format ? [format, ...values.filter((_, index) => !/[df]$/.test(verbs[index] ?? ''))] : [];
}

/** A macro's arguments are bare tokens, so each is judged by its text. */
function macroParts(node: SgNode): Part[] | undefined {
  const tokens = node.namedChildren().at(-1);
  const format = tokens?.namedChildren()[0];
  if (firstField(node, ['macro'])?.text() !== 'format' || !tokens || !format) return undefined;
  const inline = Array.from(format.text().matchAll(/(?<!\{)\{([A-Za-z_]\w*)[:}]/g), ([, name = '']) => name);
  const listed = tokens
    .text()
    .slice(1, -1)
    .replace(format.text(), '')
    .split(/,(?![^(]*\))/);
  const named = listed.map((argument) => /^\s*(\w+)\s*=/.exec(argument)?.[1]);
  const values = listed.map((argument) => argument.replace(/^\s*(\w+\s*=)?\s*&?/, '').trim());
  const names = [...inline.filter((name) => !named.includes(name)), ...values].filter(
    (code) => /^[A-Za-z_]/.test(code) && !(code.includes('(') && isHarmlessCall(code, code)),
  );
  return [format, ...names.map((name) => ({ name }))];
}
