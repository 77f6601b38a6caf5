import type { Comparison } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { assignedValue, callOf, isStatement, occurrences, rootOf, scopeOf, targetsOf } from '../syntax/shapes.ts';

/** Whether the value at `use` needs no guard by its declaration, or may not since this change altered its source. */
export function isSettled(comparison: Comparison, use: Syntax): boolean {
  return isDeclaredPresent(use) || hasNewSource(comparison, use);
}

/** The parameter, with its type and default, that declares this name. */
export function parameterOf(name: Syntax): Syntax | undefined {
  return name.lineage
    .filter((outer) => outer.role === 'function')
    .flatMap((outer) => outer.children.filter((part) => part.role === 'parameters'))
    .flatMap((list) => list.children)
    .find((parameter) => [parameter, ...parameter.children].some((part) => part.key === name.key));
}

function isDeclaredPresent(use: Syntax): boolean {
  const sources = occurrences(scopeOf(use), use.key).flatMap(({ parent }) =>
    parent?.first?.key === use.key ? (assignedValue(parent) ?? []) : [],
  );
  const parameter = use.role === 'name' ? parameterOf(use) : undefined;
  if (parameter || use.role !== 'name') return false;
  return sources.length > 0 && sources.every((value) => /^(new_|object_creation)/.test(value.kind));
}

function hasNewSource({ before, after }: Comparison, use: Syntax): boolean {
  const root = rootOf(use);
  const scopes = use.lineage.filter((outer) => outer.role === 'function');
  const oldKeys = new Set(before.changed.map((node) => node.key));
  return after.changed.some((node) => {
    if (oldKeys.has(node.key) || use.lineage.includes(node)) return false;
    if (node === parameterOf(root)) return true;
    const isNear = scopes.some((scope) => node.lineage.includes(scope));
    if (targetsOf(node).some((target) => leadsTo(target, use) && (isNear || target.role === 'member'))) return true;
    // A new call ahead of the use may be the guard, drawn out into a helper.
    const args = isNear && node.offset < use.offset && isStatement(node) ? (callOf(node)?.args ?? []) : [];
    return args.some((argument) => leadsTo(argument, use));
  });
}

function leadsTo(path: Syntax, use: Syntax): boolean {
  return use.key.startsWith(path.key) && !/[\w$]/.test(use.key.charAt(path.key.length));
}
