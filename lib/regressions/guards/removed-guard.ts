import type { Check, Match } from '../../rules/types.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, occurrences, quote, scopeOf } from '../syntax/shapes.ts';
import { type Assurance, type Guard, guardsFrom } from './conditions.ts';
import { guardsAt, loopTest } from './guards-at.ts';
import { hazardAt, passedTo } from './hazards.ts';
import { isSettled } from './settled.ts';

/** What else, known of the same value, makes each kind of guard needless. */
const STANDS_IN: Partial<Record<Assurance, Assurance[]>> = {
  present: ['truthy', 'type', 'key', 'size'],
  truthy: ['present', 'type', 'key', 'size', 'lower'],
  object: ['type'],
  type: ['object'],
  size: ['truthy'],
  lower: ['truthy'],
};

export const removedGuard: Check = comparing((comparison) =>
  testedValues(comparison.before.changed).flatMap((subject) => unguardedUse(comparison, subject) ?? []),
);

/** The values that the old lines may have guarded, once for each function. */
function testedValues(nodes: Syntax[]): Syntax[] {
  const subjects = nodes.flatMap((node) => {
    if (node.tokens.includes('?.') || node.role === 'assign') return node.first ?? [];
    const isTest = ['if', 'loop', 'binary'].includes(node.role) || /^(if|for)_clause$/.test(node.kind);
    const guards = (isTest ? node.children : []).flatMap((it) => [...guardsFrom(it, true), ...guardsFrom(it, false)]);
    return guards.filter((guard) => guard.assures !== 'unknown').map((guard) => guard.subject);
  });
  return [...new Map(subjects.map((subject) => [`${scopeOf(subject).offset} ${subject.key}`, subject])).values()];
}

function unguardedUse(comparison: Comparison, subject: Syntax): Match | undefined {
  const scope = comparison.newScope(subject);
  const uses = scope ? occurrences(scopeOf(subject), subject.key) : [];
  const matches = uses.flatMap((old) => {
    const guards = guardsAt(old);
    const own = guards.filter((guard) => guard.subject.key === subject.key && !wasNeedless(guard, uses));
    return own.flatMap((guard) => {
      const hazard = riskAt(old, guard);
      const same = comparison.survivors(old, scope).filter((now) => hazard && isSameRisk(hazard, riskAt(now, guard)));
      const [now] = same;
      if (!now || isCovered(guard, guards, guardsAt(now)) || isSettled(comparison, now)) return [];
      return wasMoved(comparison, guard, scope) || isNowIterated(guard, old, now)
        ? []
        : [describe(comparison, guard, now)];
    });
  });
  return matches.find((match) => !match.severity) ?? matches[0];
}

/** A sure failure, or failing that a call that was spared a missing or mistyped value and now gets it. */
function riskAt(value: Syntax, guard: Guard): Syntax | undefined {
  const spares = ['present', 'truthy'].includes(guard.assures);
  return hazardAt(value, guard) ?? (spares ? passedTo(value) : undefined);
}

function isSameRisk(old: Syntax, now: Syntax | undefined): boolean {
  return old.role === now?.role && (callOf(old)?.callee ?? old).key === (callOf(now)?.callee ?? now).key;
}

/** A test that came after the value was already used without one protected nothing. */
function wasNeedless(guard: Guard, uses: Syntax[]): boolean {
  return uses.some(
    (use) =>
      use.offset < guard.test.offset &&
      hazardAt(use, guard) &&
      guardsAt(use).every((it) => guardsAt(guard.test).some((other) => other.test === it.test)) &&
      !guardsAt(use).some((it) => implies(it, guard)),
  );
}

function isCovered(lost: Guard, oldGuards: Guard[], guards: Guard[]): boolean {
  const oldTests = new Set(oldGuards.map((guard) => guard.test.key));
  return guards.some((guard) => {
    if (implies(guard, lost)) return true;
    // A condition that is new may protect in a way that cannot be seen here, unless it is plainly a weaker one.
    const isWeaker = guard.subject.key === lost.subject.key && guard.assures !== 'unknown';
    return !oldTests.has(guard.test.key) && !isWeaker;
  });
}

function implies(guard: Guard, lost: Guard): boolean {
  if (guard.subject.key !== lost.subject.key) {
    const isDeeper = guard.subject.key.startsWith(`${lost.subject.key}.`) && guard.test.text.includes('?.');
    return isDeeper && guard.assures !== 'absent';
  }
  if (guard.assures === lost.assures) return guard.entry?.key === lost.entry?.key;
  return STANDS_IN[lost.assures]?.includes(guard.assures) ?? false;
}

/** A loop's own test gave way to a loop over a range or a collection, which keeps within bounds by itself. */
function isNowIterated({ test }: Guard, old: Syntax, now: Syntax): boolean {
  const iterations = (use: Syntax): number => use.lineage.filter((it) => it.role === 'loop' && !loopTest(it)).length;
  const wasLoopTest = old.lineage.some((it) => it.role === 'loop' && test.lineage.includes(loopTest(it) ?? old));
  return wasLoopTest && iterations(now) > iterations(old);
}

/** The same test, written anew in another function: a caller or a helper took it over. */
function wasMoved({ after }: Comparison, guard: Guard, scope: Syntax | undefined): boolean {
  const tests = testedValues(after.changed).filter((subject) => scope && !subject.lineage.includes(scope));
  return tests.some(
    (subject) => subject.key === guard.subject.key && subject.parent?.key === guard.subject.parent?.key,
  );
}

function describe(comparison: Comparison, guard: Guard, use: Syntax): Match {
  const hazard = hazardAt(use, guard);
  const risk = hazard ?? passedTo(use) ?? use;
  const detail = `${quote(risk)} on line ${use.startLine} was protected by ${quote(guard.test)}.`;
  return { ...comparison.report(guard.test, use, detail), severity: hazard ? undefined : 'medium' };
}
