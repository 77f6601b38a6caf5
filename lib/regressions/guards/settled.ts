import type { Comparison } from '../syntax/comparison.ts';
import { isCalleeChanged } from '../syntax/intent.ts';
import type { Syntax } from '../syntax/node.ts';
import { assignedValue, callOf, isStatement, occurrences, rootOf, scopeOf, targetsOf } from '../syntax/shapes.ts';

/** Whether the value at `use` needs no guard by its declaration, or may not since this change altered its source. */
export function isSettled(comparison: Comparison, use: Syntax): boolean {
  return isDeclaredPresent(use) || hasNewSource(comparison, use) || hasChangedCallee(comparison, use);
}

/** The parameter, with its type and default, that declares this name. */
export function parameterOf(name: Syntax): Syntax | undefined {
  return name.lineage
    .filter((outer) => outer.role === 'function')
    .flatMap((outer) => outer.children.filter((part) => part.role === 'parameters'))
    .flatMap((list) => list.children)
    .find((parameter) => [parameter, ...parameter.children].some((part) => part.key === name.key));
}

function sourcesOf(use: Syntax): Syntax[] {
  return occurrences(scopeOf(use), use.key).flatMap(({ parent }) =>
    parent?.first?.key === use.key ? (assignedValue(parent) ?? []) : [],
  );
}

function isDeclaredPresent(use: Syntax): boolean {
  const sources = sourcesOf(use);
  const parameter = use.role === 'name' ? parameterOf(use) : undefined;
  if (parameter || use.role !== 'name') return false;
  return sources.length > 0 && sources.every(isFresh);
}

function isFresh({ role, kind }: Syntax): boolean {
  return role === 'collection' || /^(new_|object_creation)|_comprehension$/.test(kind);
}

function hasChangedCallee(comparison: Comparison, use: Syntax): boolean {
  return [use, ...sourcesOf(use)].some((source) => {
    const call = callOf(source.role === 'await' ? source.first : source);
    return call && isCalleeChanged(comparison, call.name, use);
  });
}

function hasNewSource({ before, after }: Comparison, use: Syntax): boolean {
  const root = rootOf(use);
  const scopes = use.lineage.filter((outer) => outer.role === 'function');
  const oldKeys = new Set(before.changed.map((node) => node.key));
  return after.changed.some((node) => {
    if (oldKeys.has(node.key)) return false;
    if (use.lineage.includes(node))
      return isLoopOver(node, root) && !before.changed.some((old) => isLoopOver(old, root));
    if (node === parameterOf(root)) return true;
    const isNear = scopes.some((scope) => node.lineage.includes(scope));
    if (targetsOf(node).some((target) => leadsTo(target, use) && (isNear || target.role === 'member'))) return true;
    // A new call ahead of the use may be the guard, drawn out into a helper.
    const args = isNear && node.offset < use.offset && isStatement(node) ? (callOf(node)?.args ?? []) : [];
    return args.some((argument) => leadsTo(argument, use));
  });
}

function isLoopOver(node: Syntax, variable: Syntax): boolean {
  return node.role === 'loop' && node.children.slice(0, -2).some((part) => part.key === variable.key);
}

function leadsTo(path: Syntax, use: Syntax): boolean {
  return use.key.startsWith(path.key) && !/[\w$]/.test(use.key.charAt(path.key.length));
}
