import type { Check } from '../../rules/types.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, isStatement, quote, siblingsAfter } from '../syntax/shapes.ts';

const TAKES_LOCK = /^(R?Lock|lock|acquire)$/;
const FREES_LOCK = /unlock|\.release\(/i;
const SYNCHRONISES = /(?<!b)lock|mutex|synchronized|atomic|concurrent|\bsync\b/gi;

/** A lock went, the statements under it stay, and the change brings nothing else that could do its work. */
export const lostLock: Check = comparing((comparison) =>
  comparison.before.changed.flatMap((old) => {
    const lock = lockIn(old);
    const scope = lock && (old.role === 'function' ? comparison.successor(old) : comparison.newScope(old));
    if (!lock || !scope || !comparison.before.isChanged(lock.taken) || isStillSafe(comparison, scope)) return [];
    const kept = lock.held.map((statement) => comparison.survivors(statement, scope)[0]);
    if (!kept[0] || kept.includes(undefined)) return [];
    return comparison.report(lock.taken, kept[0], `${quote(kept[0])} ran under ${quote(lock.taken)}.`);
  }),
);

function lockIn(node: Syntax): { taken: Syntax; held: Syntax[] } | undefined {
  const { kind, first, last } = node;
  if (!first || !last) return undefined;
  const isBlock =
    kind === 'synchronized_statement' || (kind === 'with_statement' && /(?<!b)lock|mutex/i.test(first.key));
  if (isBlock || first.tokens.includes('synchronized')) return { taken: first, held: last.children };
  const call = callOf(node);
  if (!call?.receiver || !TAKES_LOCK.test(call.name) || !isStatement(node)) return undefined;
  const rest = siblingsAfter(node).filter((step) => step.kind !== 'defer_statement');
  if (rest[0]?.role === 'try') return { taken: node, held: rest[0].first?.children ?? [] };
  const end = rest.findIndex((step) => FREES_LOCK.test(step.key));
  return { taken: node, held: end < 0 ? rest : rest.slice(0, end) };
}

function isStillSafe(comparison: Comparison, scope: Syntax): boolean {
  return scope.text.match(SYNCHRONISES) !== null || comparison.written.some((text) => text.match(SYNCHRONISES));
}
