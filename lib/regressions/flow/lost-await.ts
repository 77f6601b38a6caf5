import { addedText, removedText } from '../../change/lines.ts';
import type { Change } from '../../change/types.ts';
import type { Check } from '../../rules/types.ts';
import { comparing } from '../syntax/comparison.ts';
import { nextStatement } from '../syntax/exits.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, holderOf, isStatement, lineageInScope, occurrences, quote, scopeOf } from '../syntax/shapes.ts';

export const lostAwait: Check = comparing((comparison) =>
  comparison.before.changed.flatMap((old) => {
    const awaited = old.role === 'await' ? old.first : undefined;
    const [now] = awaited ? comparison.survivors(awaited) : [];
    if (!now || now.lineage.some((outer) => outer.role === 'await' && scopeOf(outer) === scopeOf(now))) return [];
    const harm = harmOf(now);
    if (!harm || becameSynchronous(comparison.change, callOf(now)?.name)) return [];
    return {
      ...comparison.report(old, now, `${quote(now)} ${harm}.`),
      severity: isStatement(now) ? 'medium' : undefined,
    };
  }),
);

function harmOf(promise: Syntax): string | undefined {
  const holder = holderOf(promise);
  const uses = holder ? occurrences(scopeOf(promise), holder.key).filter((use) => use !== holder) : [promise];
  if (uses.some((use) => use.parent?.role === 'await')) return undefined;
  if (uses.some(needsResult) || (holder && holder.parent?.role !== 'assign'))
    return 'is now a promise, but is used as its result';
  const isTried = lineageInScope(promise).some((outer) => outer.role === 'block' && outer.parent?.role === 'try');
  if (isTried && (isStatement(promise) || promise.parent?.role === 'return'))
    return 'now fails outside the `try` around it';
  return isStatement(promise) && nextStatement(promise) ? 'may not be done when the next line runs' : undefined;
}

function needsResult(value: Syntax): boolean {
  const { parent } = value;
  if (parent?.role === 'member') return !/^(then|catch|finally|cancel|add_done_callback)$/.test(parent.last?.key ?? '');
  if (parent?.role === 'arguments')
    return !/all|race|any|gather|wait|task|future|push|append|resolve|add|set/i.test(callOf(parent.parent)?.name ?? '');
  return (
    ['index', 'binary', 'unary', 'if', 'loop', 'spread'].includes(parent?.role ?? '') && parent?.operator !== 'void'
  );
}

/** The callee's own declaration is among the changed lines, and has lost `async` or its promise. */
function becameSynchronous({ files }: Change, name = ''): boolean {
  const declares = (line: string): boolean =>
    line.includes(name) && /\basync\b|Promise|Awaitable/.test(line) && !line.includes('await ');
  const count = (text: typeof addedText): number =>
    files.flatMap((file) => file.hunks.flatMap((hunk) => text(file, hunk))).filter(declares).length;
  return count(removedText) > count(addedText);
}
