import type { Check } from '../../rules/types.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import { isCalleeChanged, isSmallEdit } from '../syntax/intent.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, quote, wordsIn } from '../syntax/shapes.ts';
import { namesIn, standingOf } from './bindings.ts';

/** A parameter or local variable that a function still takes or computes, and has stopped reading. */
export const unusedValue: Check = comparing((comparison) =>
  comparison.before.changed.flatMap((old) => {
    const definition = old.role === 'name' && standingOf(old) === 'use' && abandonedDefinition(comparison, old);
    if (!definition) return [];
    return comparison.report(
      old,
      definition,
      `${quote(definition)}, from line ${definition.startLine}, is no longer read.`,
    );
  }),
);

function abandonedDefinition(comparison: Comparison, old: Syntax): Syntax | undefined {
  const scope = old.lineage
    .slice(1)
    .filter((outer) => outer.role === 'function')
    .map((outer) => comparison.successor(outer))
    .find(Boolean);
  if (!scope || /^(_|self$|cls$)/.test(old.key) || /\b(arguments|locals\(\))/.test(scope.text)) return undefined;
  // Words, not names, are counted: a format string or a macro may read a variable too.
  if (wordsIn(scope.text).filter((word) => word === old.key).length !== 1) return undefined;
  const definition = namesIn({ root: scope, lines: comparison.after.lines }, old.key).find(
    (name) => standingOf(name) === 'definition',
  );
  if (!definition || definition.parent?.role === 'function' || comparison.after.isChanged(definition)) return undefined;
  const callee = callOf(old.parent?.parent)?.name;
  if (callee && isCalleeChanged(comparison, callee, definition)) return undefined;
  return isSmallEdit(comparison, old) ? definition : undefined;
}
