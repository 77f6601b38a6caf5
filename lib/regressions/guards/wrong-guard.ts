import type { Check, Match } from '../../rules/types.ts';
import { standingOf } from '../names/bindings.ts';
import { matchAt, reading } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, occurrences, quote, scopeOf, targetsOf } from '../syntax/shapes.ts';
import { type Guard, guardsFrom, measured } from './conditions.ts';
import { guardsAt } from './guards-at.ts';
import { dereference, hazardAt } from './hazards.ts';

/** A comparison on a changed line that lets through the very value which the code under it cannot take. */
export const wrongGuard: Check = reading((after) =>
  after.changed
    .filter((node) => node.role === 'binary' && /^(==|!=|[<>]=?)$/.test(node.operator))
    .flatMap((test) => useOfNull(test) ?? indexAtLength(test) ?? neighbourPastEnd(test) ?? []),
);

function useOfNull(test: Syntax): Match | undefined {
  const absent = guardsFrom(test, test.operator === '==').find((guard) => guard.assures === 'absent');
  const use = absent && usesUnder(absent).find((it) => !it.parent?.tokens.includes('?.') && failsOnNull(it));
  return (
    use && matchAt(test, `${quote(use.parent ?? use)} on line ${use.startLine} runs only when ${quote(use)} is null.`)
  );
}

/** Go lets a method be called on a nil pointer. */
function failsOnNull(use: Syntax): boolean {
  const isGoMethod = use.language === 'go' && callOf(use.parent?.parent)?.receiver === use && use.key !== 'err';
  return !isGoMethod && use.parent?.kind !== 'slice_expression' && dereference(use) !== undefined;
}

/** `i <= list.length` over `list[i]`. */
function indexAtLength(test: Syntax): Match | undefined {
  const outcome = test.operator.endsWith('=');
  const bound = guardsFrom(test, outcome).find((guard) => guard.assures === 'upper');
  const list = test.children.map(measured).find(Boolean);
  if (!bound || !list || bound.subject.parent !== test) return undefined;
  const use = usesUnder(bound).find((it) => isElementAt(list, it) && !hasStricterBound(it, bound));
  const element = use && (hazardAt(use, bound) ?? use.parent);
  return element && matchAt(test, `${quote(element)} on line ${use.startLine} can read one past the end.`);
}

/** `i >= 0` over `list[i - 1]`, or `i < list.length` over `list[i + 1]`, where that fails. */
function neighbourPastEnd(test: Syntax): Match | undefined {
  const [position, limit] = test.children;
  const list = test.operator === '<' ? measured(limit) : undefined;
  // Python counts a negative index from the end.
  const reachesZero = test.operator === '>=' && limit?.key === '0' && test.language !== 'python';
  const bound = guardsFrom(test, true).find((guard) => guard.subject === position);
  // A loop that takes its elements in pairs relies on an even length.
  const takesPairs = test.parent?.children.some((part) => part.key === `${position?.key}+=2`);
  if (!bound || !(list || reachesZero) || takesPairs) return undefined;
  const use = usesUnder(bound).find((it) => {
    const step = it.parent;
    if (step?.key !== `${it.key}${list ? '+' : '-'}1` || !hazardAt(it, bound)) return false;
    const holder = step.parent?.role === 'index' ? step.parent.first : callOf(step.parent?.parent)?.receiver;
    const isElement = holder && (!list || holder.key === list.key) && isElementAt(holder, step);
    const isBounded = guardsAt(it).some((other) => other.test !== test && isAbout(other.test, it));
    return isElement && !isBounded;
  });
  const element = use && hazardAt(use, bound);
  return (
    element &&
    matchAt(test, `${quote(element)} on line ${use.startLine} can read ${list ? 'past the end' : 'before the start'}.`)
  );
}

/** Whether the test compares the position itself, and not an element at it. */
function isAbout(test: Syntax, position: Syntax): boolean {
  return occurrences(test, position.key).some((use) => use.parent?.role === 'binary');
}

function isElementAt(list: Syntax, position: Syntax): boolean {
  const forms = [
    `[${position.key}]`,
    `.charAt(${position.key})`,
    ...(list.language === 'java' ? [`.get(${position.key})`] : []),
  ];
  return [position.parent, position.parent?.parent].some((node) => forms.some((form) => node?.key === list.key + form));
}

function hasStricterBound(use: Syntax, bound: Guard): boolean {
  return guardsAt(use).some(
    ({ test }) => test !== bound.test && occurrences(test, use.key).length > 0 && test.key.match(/len|size/) !== null,
  );
}

/** The uses that run under the guard, before anything can have given the value another. */
function usesUnder({ subject, test, assures }: Guard): Syntax[] {
  if (subject.role === 'call') return [];
  const later = occurrences(scopeOf(test), subject.key).filter((use) => use.offset > subject.offset);
  const guarded = later.filter(
    (use) => scopeOf(use) === scopeOf(test) && guardsAt(use).some((it) => it.test === test && it.assures === assures),
  );
  return guarded.filter((use) => !mayChangeBetween(test, use));
}

/** A call can set a field or an outer variable, and in Java a field looks like any name. */
function isLocal(use: Syntax): boolean {
  const scope = scopeOf(use);
  return use.role === 'name' && occurrences(scope, use.key).some((name) => standingOf(name) === 'definition');
}

function mayChangeBetween(test: Syntax, use: Syntax): boolean {
  const header = test.lineage.find((outer) => outer.role === 'loop')?.last?.offset ?? 0;
  const start = test.offset < header ? Math.max(header, test.offset) : test.offset;
  const isBetween = (node: Syntax): boolean => node.offset > start && node.offset < use.offset;
  return scopeOf(test)
    .walk((node) => node.endLine >= test.startLine && node.startLine <= use.endLine)
    .filter(isBetween)
    .some(
      (node) =>
        targetsOf(node).some((target) => use.key.startsWith(target.key)) ||
        (/^(update_expression|(inc|dec)_statement|unary_expression|as_pattern)$/.test(node.kind) &&
          node.last?.key === use.key &&
          node.operator !== '*') ||
        (node.role === 'call' && !isLocal(use) && !use.lineage.includes(node)),
    );
}
