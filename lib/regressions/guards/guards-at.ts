import { exits, stepsOf } from '../syntax/exits.ts';
import type { Syntax } from '../syntax/node.ts';
import { assignedValue, branchesOf, callOf, isStatement, targetsOf } from '../syntax/shapes.ts';
import { type Guard, guardsFrom } from './conditions.ts';

const ASSERTION = /assert|require|ensure|valid|verify|check|expect|invariant|must/i;
const inBlock = new WeakMap<Syntax, Guard[]>();

/** Everything known when control reaches `node`: from the conditions around it and the statements before it. */
export function guardsAt(node: Syntax): Guard[] {
  const { lineage } = node;
  const outermost = lineage.findLastIndex((outer) => outer.role === 'function');
  return lineage
    .slice(0, outermost > 0 ? outermost : -1)
    .flatMap((inner) => [...guardsFromParent(inner), ...(isStatement(inner) ? guardsBefore(inner) : [])]);
}

export function isDefaulted(node: Syntax | undefined): boolean {
  return node?.role === 'binary' && /^(\|\||\?\?)$/.test(node.operator);
}

/** The condition of a `while` or of a counting `for`. */
export function loopTest(loop: Syntax): Syntax | undefined {
  if (/^(for_in_statement|enhanced_for_statement|for_expression|do_statement)$/.test(loop.kind)) return undefined;
  if (loop.kind.startsWith('while')) return loop.first;
  const head = loop.first?.kind === 'for_clause' ? loop.first.children : loop.children.slice(0, -1);
  return loop.language === 'python' ? undefined : head.find((part) => part.role === 'binary');
}

function guardsFromParent(node: Syntax): Guard[] {
  const { parent } = node;
  if (!parent?.first) return [];
  const { role, first } = parent;
  if (role === 'if') {
    const { test, consequence, alternative } = branchesOf(parent);
    return node === consequence || node === alternative ? guardsFrom(test, node === consequence) : [];
  }
  if (role === 'binary' && /^(&&|\|\|)$/.test(parent.operator)) {
    return node === first ? [] : guardsFrom(first, parent.operator === '&&');
  }
  if (role === 'loop') return node === parent.last ? guardsFrom(loopTest(parent), true) : [];
  if (role === 'case') return node === first ? [] : guardsFrom(first, true).map(asUnknown);
  if (role === 'try') return node.role === 'block' ? parent.children.filter(isCatch).map(opaqueGuard) : [];
  if (node !== first) return [];
  if (parent.tokens.includes('?.')) return [{ assures: 'present', subject: node, test: parent }];
  const filters = parent.children.filter((clause) => clause.kind === 'if_clause');
  return filters.flatMap((filter) => guardsFrom(filter.first, true));
}

function guardsBefore({ parent, offset }: Syntax): Guard[] {
  if (!parent) return [];
  const guards = inBlock.get(parent) ?? parent.children.flatMap(guardsAfter);
  inBlock.set(parent, guards);
  return guards.filter((guard) => guard.test.offset < offset);
}

function guardsAfter(statement: Syntax): Guard[] {
  if (statement.role === 'if') return guardsAfterIf(statement);
  const value = assignedValue(statement);
  const subject = statement.first;
  if (subject && value) {
    const keepsOwn = isDefaulted(value) ? value.first?.key === subject.key : /^(\|\||\?\?)=$/.test(statement.operator);
    // A fallback that is looked up may be missing too.
    const fallback = isDefaulted(value) ? value.last : value;
    const isSure = fallback?.role !== 'call' || /^new_/.test(fallback.kind) || fallback.first?.role === 'name';
    if (keepsOwn && isSure) return [{ assures: 'truthy', subject, test: statement }];
  }
  const asserts = statement.kind === 'assert_statement' || ASSERTION.test(callOf(statement)?.callee.key ?? '');
  return asserts || (statement.role === 'assign' && statement.tokens.includes('else')) ? [opaqueGuard(statement)] : [];
}

function guardsAfterIf(statement: Syntax): Guard[] {
  const { test, consequence, alternative } = branchesOf(statement);
  if (exits(consequence)) return [...guardsFrom(test, false), ...(alternative ? guardsAfter(alternative) : [])];
  if (exits(alternative)) return guardsFrom(test, true);
  // `if (x == null) x = fallback` mends the value instead of leaving.
  const steps = consequence ? stepsOf(consequence) : [];
  const mended = steps.flatMap(targetsOf).map((target) => target.key);
  return guardsFrom(test, false).filter(
    ({ assures, subject, entry }) =>
      assures !== 'absent' && mended.includes(entry ? `${subject.key}[${entry.key}]` : subject.key),
  );
}

function isCatch(node: Syntax): boolean {
  return node.role === 'catch';
}

function opaqueGuard(test: Syntax): Guard {
  return { assures: 'unknown', subject: test, test };
}

function asUnknown(guard: Guard): Guard {
  return opaqueGuard(guard.test);
}
