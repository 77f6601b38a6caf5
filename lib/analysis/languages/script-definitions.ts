import { findKinds, type SgNode } from '../../code/tree.ts';
import type { Definition, Parameter } from '../types.ts';
import { byPosition, childOfKind, childrenOf, define, fieldText, kindOf, typeChain } from './nodes.ts';

const FUNCTION =
  /^(arrow_function|(generator_)?function(_declaration|_expression|_signature)?|(abstract_)?method_\w+)$/;
export const CLASS = /^(abstract_)?class(_declaration)?$/;

/** What a top-level statement of JavaScript or TypeScript declares. */
export function declarations(node: SgNode, isTyped: boolean): Definition[] {
  const kind = kindOf(node);
  if (/^(ambient_declaration|(lexical|variable)_declaration)$/.test(kind)) {
    return childrenOf(node).flatMap((child) => declarations(child, isTyped));
  }
  const name = node.field('name');
  if (!name) return [];
  if (kind !== 'variable_declarator') return definitionsOf(name.text(), node, isTyped);
  if (name.kind() === 'identifier') return assigned(name.text(), node, isTyped);
  const names = findKinds(name, ['identifier', 'shorthand_property_identifier_pattern']);
  return names.map((each) => define(each.text(), 'value', node));
}

/** `holder` is the node that the header starts at, such as the variable that a function is assigned to. */
export function definitionsOf(name: string, node: SgNode, isTyped: boolean, holder = node): Definition[] {
  const kind = kindOf(node);
  if (FUNCTION.test(kind)) return [functionOf(name, node, isTyped, holder)];
  if (CLASS.test(kind)) return classOf(name, node, isTyped);
  if (!/^(interface|type_alias)_declaration$/.test(kind)) return [define(name, 'value', holder)];
  const body = node.field('body') ?? childOfKind(node, 'object_type');
  return [define(name, 'type', node, body), ...childrenOf(body).flatMap((each) => memberOf(name, each, isTyped))];
}

function assigned(name: string, holder: SgNode, isTyped: boolean): Definition[] {
  const value = holder.field('value');
  // A declared type, not the function, says how it may be called. A `let` may be given another function.
  const isFixed = value && !holder.field('type') && fieldText(holder.parent(), 'kind') !== 'let';
  return isFixed ? definitionsOf(name, value, isTyped, holder) : [define(name, 'value', holder)];
}

function classOf(name: string, node: SgNode, isTyped: boolean): Definition[] {
  const members = childrenOf(node.field('body')).flatMap((member) => memberOf(name, member, isTyped));
  const constructors = members.filter((member) => member.name === `${name}.constructor`);
  const inherits = /^extends\b/.test(childOfKind(node, 'class_heritage')?.text() ?? '');
  const implicit = inherits ? undefined : [[]];
  const signatures = constructors.length > 0 ? constructors.flatMap((each) => each.signatures ?? []) : implicit;
  const fields = [
    ...node.text().matchAll(/(?:\bthis\.(?=[\w$]+\s*=[^=])|\b(?:private|protected|public|readonly) )([\w$]+)/g),
  ];
  const unlisted = [...new Set(fields.map(([, field]) => `${name}.${field}`))].filter(
    (field) => !members.some((member) => member.name === field),
  );
  const type = define(name, 'type', node);
  return [
    { ...type, signatures, isClosed: !inherits },
    ...members,
    ...unlisted.map((field): Definition => ({ ...type, name: field, kind: 'field', header: field })),
  ];
}

function memberOf(owner: string, node: SgNode, isTyped: boolean): Definition[] {
  const key = fieldText(node, 'name') || fieldText(node, 'property');
  if (!key) return [];
  const name = `${owner}.${key}`;
  const isAccessor = childOfKind(node, 'get') ?? childOfKind(node, 'set');
  const isDecorated = childOfKind(node, 'decorator') ?? kindOf(node.prev()) === 'decorator';
  const [member] = FUNCTION.test(kindOf(node)) ? definitionsOf(name, node, isTyped) : assigned(name, node, isTyped);
  if (member?.kind !== 'function' || isAccessor) return [define(name, 'field', node)];
  const isPrivate = key !== 'constructor' && /^(#|private )/.test(member.header);
  return [{ ...member, isPrivate, signatures: isDecorated && !isTyped ? undefined : member.signatures }];
}

function functionOf(name: string, node: SgNode, isTyped: boolean, holder: SgNode): Definition {
  const single = node.field('parameter');
  const listed = single ? [single] : childrenOf(node.field('parameters'));
  const body = isTyped ? '' : fieldText(node, 'body');
  const parameters = listed
    .filter((each) => kindOf(each.field('pattern')) !== 'this')
    .map((each) => parameterOf(each, isTyped, body));
  if (/\barguments\b/.test(body)) parameters.push(byPosition('arguments', 'rest'));
  const returns = typeChain(node.field('return_type'));
  return { ...define(name, 'function', holder, node.field('body')), signatures: [parameters], returns };
}

function parameterOf(node: SgNode, isTyped: boolean, body: string): Parameter {
  const pattern = node.field('pattern') ?? node.field('left') ?? node;
  const name = pattern.text();
  if (pattern.kind() === 'rest_pattern') return byPosition(name, 'rest');
  const hasDefault = /^(optional_parameter|assignment_pattern)$/.test(kindOf(node)) || node.field('value');
  const mayBeLeftOut = isTyped
    ? /\bvoid$/.test(fieldText(node, 'type')) && !node.text().includes('=>')
    : copes(name, body);
  return byPosition(name, hasDefault || mayBeLeftOut ? 'optional' : 'required');
}

/** Plain JavaScript marks no parameter as optional. One is if the body tests it, or never reads it. */
function copes(name: string, body: string): boolean {
  if (!/^[\w$]+$/.test(name)) return false;
  const word = `(?<![\\w$])(?<![^.]\\.)${name.replaceAll('$', '\\$')}(?![\\w$])`;
  const before = `(!|typeof |\\.\\.\\.|(if|\\bis\\w+) ?\\(|(&&|\\|\\||[=!]==?) ?)${word}(?![.[(])`;
  const after = `${word}\\s*(\\?|&&|\\|\\||[=!]=|instanceof)`;
  return !new RegExp(word).test(body) || new RegExp(`${before}|${after}`).test(body);
}
