import type { Edit } from '../syntax/align.ts';
import type { Comparison } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, occurrences, scopeOf, targetsOf } from '../syntax/shapes.ts';

/** An edit, and the expression that now fails on a value which the old form coped with. */
export interface Failure extends Edit {
  failing: Syntax;
}

const LENIENT = /^(unwrap_or\w*|orElse(Get)?|map_or\w*|ok_or\w*|is_some_and|is_ok_and|ifPresent)$/;

/** A value that was matched, defaulted or asserted with `ok`, and is now taken by `unwrap()` or a bare assertion. */
export function forcedValues(comparison: Comparison): Failure[] {
  return comparison.before.changed.flatMap((old) => {
    const value = carefullyTaken(old);
    if (!value || occurrences(scopeOf(old), value.key).some(forcing)) return [];
    const [failing] = comparison.survivors(value).flatMap((now) => forcing(now) ?? []);
    return failing ? { old, now: failing, failing } : [];
  });
}

function carefullyTaken(node: Syntax): Syntax | undefined {
  const { kind, first, last } = node;
  if (kind === 'try_expression') return first;
  if (kind === 'let_condition') return last;
  if (kind === 'match_expression') return /panic!|unreachable!/.test(node.key) ? undefined : first;
  if (last?.kind === 'type_assertion_expression') return targetsOf(node).length === 2 ? last : undefined;
  const call = callOf(node);
  return LENIENT.test(call?.name ?? '') && !/panic!|exit\(/.test(node.key) ? call?.receiver : undefined;
}

function forcing(value: Syntax): Syntax | undefined {
  const { parent } = value;
  if (!parent) return undefined;
  if (value.kind === 'type_assertion_expression') return targetsOf(parent).length === 2 ? undefined : value;
  const call = callOf(parent.parent);
  const forces = /^(unwrap|expect)$/.test(call?.name ?? '') || (call?.name === 'get' && call.args.length === 0);
  return forces && call?.receiver === value ? parent.parent : undefined;
}
