import type { Comparison } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, holderOf, occurrences, scopeOf } from '../syntax/shapes.ts';

/** A value that went through a call, and now stands bare in the same place. */
export interface Unwrapped {
  wrapper: Syntax;
  /** The callee's last word, or `...` for a spread into a new array or object. */
  name: string;
  value: Syntax;
}

export function unwrappedValues(comparison: Comparison): Unwrapped[] {
  const inPlace = comparison.edits.flatMap(({ old, now }) =>
    layersAround(old, now.key).map((it) => ({ ...it, value: now })),
  );
  return [...inPlace, ...comparison.before.changed.flatMap((old) => droppedStep(comparison, old))].filter(
    (unwrapped) => !isAppliedElsewhere(comparison, unwrapped),
  );
}

/** Where the value goes: its own place, and each later use of the variable that takes it. */
export function destinationsOf(value: Syntax): Syntax[] {
  const holder = holderOf(value);
  const later = holder ? occurrences(scopeOf(value), holder.key).filter((use) => use.offset > value.offset) : [];
  return [value, ...later];
}

/** The calls that `node` applies to the expression `key`, outermost first: both of `x.trim().lower()`. */
function layersAround(node: Syntax, key: string): Omit<Unwrapped, 'value'>[] {
  const call = callOf(node);
  const spread =
    node.role === 'collection' && node.children.length === 1 && node.first?.role === 'spread'
      ? node.first.children
      : [];
  const layer = { wrapper: node, name: call?.name ?? '...' };
  for (const inner of call ? [call.receiver ?? [], call.args].flat() : spread) {
    if (inner.key === key) return [layer];
    const deeper = inner.key.includes(key) ? layersAround(inner, key) : [];
    if (deeper.length > 0) return [layer, ...deeper];
  }
  return [];
}

/** `x = escape(x)` went away, and `x` is still used. */
function droppedStep(comparison: Comparison, old: Syntax): Unwrapped[] {
  const variable = old.role === 'call' ? holderOf(old) : undefined;
  const layers = variable ? layersAround(old, variable.key) : [];
  if (layers.length === 0 || !old.parent || comparison.successor(old.parent)) return [];
  const later = destinationsOf(old).filter((use) => !use.lineage.includes(old));
  const kept = later.flatMap((use) => comparison.survivors(use).slice(0, 1));
  return kept.flatMap((value) => layers.map((layer) => ({ ...layer, value })));
}

/** The same call was written anew, or the value now comes from somewhere else. */
function isAppliedElsewhere({ before, after }: Comparison, { name, value }: Unwrapped): boolean {
  const oldKeys = new Set(before.changed.map((node) => node.key));
  const written = after.changed.filter((node) => !oldKeys.has(node.key) && !value.lineage.includes(node));
  return written.some(
    (node) => callOf(node)?.name === name || (node.role === 'assign' && node.first?.key === value.key),
  );
}
