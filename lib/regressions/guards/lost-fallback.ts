import type { Check } from '../../rules/types.ts';
import type { Edit } from '../syntax/align.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, holderOf, occurrences, quote, scopeOf } from '../syntax/shapes.ts';
import { type Failure, forcedValues } from './forced-values.ts';
import { guardsAt, isDefaulted } from './guards-at.ts';
import { dereference } from './hazards.ts';
import { isSettled } from './settled.ts';

/** Each gives the expression that now fails on a value which the old form coped with. */
const FORMS: ((edit: Edit) => Syntax | undefined | false)[] = [
  droppedDefault,
  droppedParameterDefault,
  strictLookup,
  plainArithmetic,
  nullableReceiver,
];

export const lostFallback: Check = comparing((comparison) =>
  [...failingForms(comparison), ...forcedValues(comparison)].flatMap(({ old, now, failing }) => {
    if (hasNewGuard(old, failing) || isSettled(comparison, now)) return [];
    return comparison.report(old, now, `${quote(failing)} can now fail where ${quote(old)} did not.`);
  }),
);

function failingForms({ edits }: Comparison): Failure[] {
  return edits.flatMap((edit) => {
    const failing = FORMS.map((form) => form(edit)).find(Boolean);
    return failing ? { ...edit, failing } : [];
  });
}

function hasNewGuard(old: Syntax, failing: Syntax): boolean {
  const oldTests = new Set(guardsAt(old).map((guard) => guard.test.key));
  return guardsAt(failing).some((guard) => !oldTests.has(guard.test.key));
}

/** `(a || {}).b` to `a.b`, also by way of a variable. */
function droppedDefault({ old, now }: Edit): Syntax | undefined | false {
  const [was, is] = [callOf(old), callOf(now)];
  const lostArgument =
    was && is && /^(get|getOrDefault)$/.test(was.name) && was.args.length === 2 && is.args.length === 1;
  const lost = isDefaulted(old) ? old.first?.key === now.key : lostArgument && was.receiver?.key === is.receiver?.key;
  return lost && (dereference(now) ?? firstDereference(holderOf(now)));
}

/** `f(options = {})` to `f(options)`. Python's callers would fail by themselves. */
function droppedParameterDefault({ old, now }: Edit): Syntax | undefined | false {
  const hadDefault =
    /^(assignment_pattern|object_assignment_pattern|required_parameter)$/.test(old.kind) && old.tokens.includes('=');
  if (!hadDefault || old.first?.key !== now.key) return false;
  return now.kind === 'object_pattern' ? now : firstDereference(now);
}

function firstDereference(variable: Syntax | undefined): Syntax | undefined {
  const later = variable
    ? occurrences(scopeOf(variable), variable.key).filter((use) => use.offset > variable.offset)
    : [];
  const isTested = (use: Syntax): boolean => guardsAt(use).some((guard) => guard.subject.key === use.key);
  return later
    .filter((use) => !isTested(use))
    .map(dereference)
    .find(Boolean);
}

/** `d.get(k)` to `d[k]`, `d.pop(k, None)` to `d.pop(k)`, `getattr(a, 'b', None)` to `a.b`. */
function strictLookup({ old, now }: Edit): Syntax | false {
  const [was, is] = [callOf(old), callOf(now)];
  if (!was || !['python', 'rust'].includes(old.language)) return false;
  const [first, second] = was.args;
  if (was.name === 'get') return now.key === `${was.receiver?.key}[${first?.key}]` && now;
  if (was.name === 'getattr' && now.key === `${first?.key}.${second?.key.slice(1, -1)}`)
    return was.args.length === 3 && now;
  const lostDefault = was.callee.key === is?.callee.key && is.args.length > 0 && was.args.length === is.args.length + 1;
  return lostDefault && /^(pop|next|getattr)$/.test(was.name) && first?.key === is.args[0]?.key && now;
}

/** `a.saturating_sub(b)` or `Math.addExact(a, b)` to a plain operator. */
function plainArithmetic({ old, now }: Edit): Syntax | false {
  if (now.role !== 'binary' || !/^[-+*/]$/.test(now.operator)) return false;
  const isChecked = /\.((saturating|checked)_(add|sub|mul|div)|(add|subtract|multiply)Exact)\(/.test(old.key);
  return isChecked && old.role !== 'binary' && now.children.every((operand) => old.key.includes(operand.key)) && now;
}

/** `"a".equals(x)` or `Objects.equals(x, y)` to `x.equals(…)`. */
function nullableReceiver({ old, now }: Edit): Syntax | false {
  const [was, is] = [callOf(old), callOf(now)];
  if (!was?.receiver || !is?.receiver || was.name !== is.name || !was.name.startsWith('equals')) return false;
  const wasSafe = was.receiver.role === 'string' || was.receiver.key === 'Objects';
  return wasSafe && is.receiver.role !== 'string' && was.args.some(({ key }) => key === is.receiver?.key) && now;
}
