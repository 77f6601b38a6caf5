import type { SgNode } from '../code/tree.ts';
import { endsBefore, firstField } from './flow/calls.ts';

/** `unwrapped`: used as if it were its result. `discarded`: a statement of its own. `kept`: awaited or handed on. */
export type PromiseUse = 'unwrapped' | 'discarded' | 'kept';

const PROMISE_MEMBER = /^(then|catch|finally|abort|cancel|close|send|throw|__\w+)$/;

export function promiseUse(node: SgNode, scope: SgNode): PromiseUse {
  const parent = node.parent();
  const is = (field: string): boolean => parent?.field(field)?.id() === node.id();
  if (!parent) return 'kept';
  if (is('condition') || parent.is('not_operator') || parent.field('operator')?.is('!')) return 'unwrapped';
  if (parent.is('parenthesized_expression')) return promiseUse(parent, scope);
  if (parent.is('expression_statement')) return 'discarded';
  if (is('object') || (parent.is('subscript') && is('value'))) {
    return PROMISE_MEMBER.test(firstField(parent, ['property', 'attribute'])?.text() ?? '') ? 'kept' : 'unwrapped';
  }
  if (/^(binary_expression|boolean_operator)$/.test(`${parent.kind()}`)) {
    return promiseUse(parent, scope) === 'unwrapped' ? 'unwrapped' : 'kept';
  }
  if (/^for_(in_)?statement$/.test(`${parent.kind()}`))
    return /^(async|for await)/.test(parent.text()) ? 'kept' : 'unwrapped';
  const isStored = /^(variable_declarator|assignment)$/.test(`${parent.kind()}`) && (is('value') || is('right'));
  const target = isStored ? firstField(parent, ['name', 'left']) : undefined;
  return target ? variableUse(target, parent, scope) : 'kept';
}

function variableUse(target: SgNode, assignment: SgNode, scope: SgNode): PromiseUse {
  if (/^(object_pattern|array_pattern|pattern_list)$/.test(`${target.kind()}`)) return 'unwrapped';
  if (!target.is('identifier')) return 'kept';
  const name = target.text();
  const later = scope
    .findAll({ rule: { kind: 'identifier', regex: `^${name.replaceAll('$', '\\$')}$` } })
    .filter((use) => endsBefore(assignment, use));
  const isSettled = later.some((use) => /^await|\.(then|catch)$/.test(use.parent()?.text() ?? ''));
  return !isSettled && later.some((use) => promiseUse(use, scope) === 'unwrapped') ? 'unwrapped' : 'kept';
}
