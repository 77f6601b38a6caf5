import type { Check, Match } from '../../rules/types.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { assignedValue, callOf, holderOf, occurrences, quote, rootOf, scopeOf, targetsOf } from '../syntax/shapes.ts';

/** Each way to let a thing go, with the call on the same thing that takes it. Any may also follow its creation. */
const PAIRS: [release: RegExp, acquire?: RegExp][] = [
  [/^(r?unlock|release)$/i, /^(r?lock|acquire)$/i],
  [/^Done$/, /^Add$/],
  [/^(removeListener|removeEventListener|off|unsubscribe)$/, /^(addListener|addEventListener|on|subscribe)$/],
  [/^(close|dispose|destroy|disconnect|shutdown|rollback|stop|cancel|clear(Timeout|Interval))$/i],
];

export const lostCleanup: Check = comparing((comparison) =>
  comparison.before.changed.flatMap(
    (old) => droppedRelease(comparison, old) ?? droppedBlock(comparison, old) ?? blankedResource(comparison, old) ?? [],
  ),
);

function droppedRelease(comparison: Comparison, old: Syntax): Match | undefined {
  const call = callOf(old);
  const pair = call && PAIRS.find(([release]) => release.test(call.name));
  if (!pair || comparison.reappears(call.callee)) return undefined;
  const resource = call.receiver ?? call.args[0] ?? call.callee;
  // The release is often in a callback, and the acquisition in the function around it.
  const scopes = old.lineage.filter((outer) => outer.role === 'function' || !outer.parent);
  for (const scope of scopes.length > 1 ? scopes.slice(0, -1) : scopes) {
    const now = comparison.successor(scope);
    const taken = now && acquisitionIn(now, resource, pair[1]);
    if (!taken || comparison.after.isChanged(taken) || isHandedOver(comparison, now, resource)) continue;
    const releases = (within: Syntax): number => occurrences(within, call.callee.key).length;
    if (releases(now) >= releases(scope) || isReleasedOnAllPaths(now, call.callee)) return undefined;
    if (releases(now) > 0 && !isBranchKept(comparison, old)) return undefined;
    return comparison.report(old, taken, `${quote(taken)} on line ${taken.startLine} has lost its ${quote(old)}.`);
  }
  return undefined;
}

function acquisitionIn(scope: Syntax, resource: Syntax, acquire?: RegExp): Syntax | undefined {
  const root = resource.language === 'go' && resource.key.endsWith('.Body') ? rootOf(resource) : resource;
  return occurrences(scope, root.key)
    .flatMap((use) => use.lineage.slice(1, 3))
    .find((node) => {
      const call = callOf(node);
      if (call) return call.receiver?.key === root.key && acquire?.test(call.name);
      const isCreated = ['call', 'await'].includes(assignedValue(node)?.role ?? '');
      return isCreated && targetsOf(node).some((target) => target.key === root.key);
    });
}

/** New code that takes the resource may now own it. */
function isHandedOver({ after }: Comparison, scope: Syntax, resource: Syntax): boolean {
  return occurrences(scope, rootOf(resource).key).some((use) => after.isChanged(use));
}

function isReleasedOnAllPaths(scope: Syntax, callee: Syntax): boolean {
  return occurrences(scope, callee.key).some((use) => use.lineage.some(({ kind }) => /^(defer|finally)_/.test(kind)));
}

function isBranchKept(comparison: Comparison, release: Syntax): boolean {
  return release.parent !== undefined && comparison.successor(release.parent) !== undefined;
}

/** Go's `f, err := open()` and `f.Close()` to `_, err := open()`. */
function blankedResource(comparison: Comparison, old: Syntax): Match | undefined {
  const resource = old.role === 'call' && old.language === 'go' ? holderOf(old) : undefined;
  const [now] = resource && scopeOf(old).key.includes(`${resource.key}.Close()`) ? comparison.survivors(old) : [];
  return now && holderOf(now)?.key === '_'
    ? comparison.report(old, now, `What ${quote(now)} opens is no longer closed.`)
    : undefined;
}

/** `with open(p) as f` or `try (var f = open(p))` to a plain assignment. */
function droppedBlock(comparison: Comparison, old: Syntax): Match | undefined {
  const isManaged = old.parent?.kind === 'resource' || old.parent?.parent?.kind === 'with_item';
  const [now] = old.role === 'call' && isManaged ? comparison.survivors(old) : [];
  if (
    now?.parent?.role !== 'assign' ||
    /\.(close|__exit__|enter_context)\(|try\(/.test(scopeOf(now).key) ||
    scopeOf(now).key.includes(`with${now.parent.first?.key}`)
  )
    return undefined;
  return comparison.report(old, now, `${quote(now)} is no longer closed when its block ends.`);
}
