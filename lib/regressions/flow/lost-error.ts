import type { Check, Match } from '../../rules/types.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, isStatement, lineageInScope, occurrences, quote, scopeOf, targetsOf } from '../syntax/shapes.ts';

const ERROR_NAME = /^(e|err|error|\w+Err)$/;

export const lostError: Check = comparing((comparison) => [
  ...comparison.before.changed.flatMap((old) => (old.role === 'try' && droppedCatch(comparison, old)) || []),
  ...comparison.edits.flatMap(({ old, now }) => droppedHandler(comparison, old, now) ?? []),
  ...fallibleCalls(comparison).flatMap((old) => droppedResult(comparison, old) ?? []),
]);

/** The statements of a `try` stay, with nothing to catch what they throw. */
function droppedCatch(comparison: Comparison, old: Syntax): Match | undefined {
  const handler = old.children.find((part) => part.role === 'catch');
  const body = old.children.find((part) => part.role === 'block');
  if (
    !handler ||
    !body ||
    /Import|ModuleNotFound|require\(/.test(old.key) ||
    (old.language === 'java' && !/Runtime|Illegal|NumberFormat|OutOfBounds/.test(handler.first?.key ?? ''))
  )
    return undefined;
  const onlyRethrows = handler.last?.children.length === 1 && handler.last.first?.role === 'throw';
  if (onlyRethrows || comparison.reappears(handler.last ?? handler)) return undefined;
  const calls = body.walk((node) => node.role !== 'function').filter((node) => node.role === 'call');
  const kept = calls.map((call) => comparison.survivors(call)[0]);
  const [now] = kept;
  if (!now || kept.some((call) => !call || isCaught(call))) return undefined;
  return { ...comparison.report(old, now, `What ${quote(now)} throws is no longer caught.`), severity: 'medium' };
}

function isCaught(node: Syntax): boolean {
  return lineageInScope(node).some(
    (outer) =>
      outer.kind === 'with_statement' ||
      callOf(outer)?.name === 'catch' ||
      (outer.role === 'try' && outer.children.some((part) => part.role === 'catch')),
  );
}

/** `promise.catch(handle)` to a bare `promise`. */
function droppedHandler(comparison: Comparison, old: Syntax, now: Syntax): Match | undefined {
  const call = callOf(old);
  if (call?.name !== 'catch' || call.receiver?.key !== now.key || !isStatement(now)) return undefined;
  return comparison.report(old.last ?? old, undefined, `Nothing handles a rejection of ${quote(now)} now.`);
}

/** In Go and Rust, the calls in edited blocks whose error was looked at or passed on. */
function fallibleCalls({ edits, file }: Comparison): Syntax[] {
  if (file.language !== 'go' && file.language !== 'rust') return [];
  return edits
    .filter(({ old }) => old.role === 'block' && old.parent)
    .flatMap(({ old }) => old.walk((node) => node.role !== 'block'))
    .filter((node) => node.role === 'call' && (node.parent?.kind === 'try_expression' || isErrorRead(node)));
}

function droppedResult(comparison: Comparison, old: Syntax): Match | undefined {
  const [now] = comparison.survivors(old);
  if (!now) return undefined;
  const targets = now.parent ? targetsOf(now.parent) : [];
  const isTail =
    now.language === 'rust' && now.parent?.last === now && !now.parent.text.replace(/\s/g, '').endsWith(';}');
  const isIgnored = (isStatement(now) && !isTail) || now.parent?.key.startsWith('let_=') || targets.at(-1)?.key === '_';
  const isUnread = ERROR_NAME.test(targets.at(-1)?.key ?? '') && !isErrorRead(now);
  if (!isIgnored && !isUnread) return undefined;
  const check = old.parent && nextMention(targetsOf(old.parent).at(-1));
  return comparison.report(check ?? old, now, `The error from ${quote(now)} is now dropped.`);
}

function isErrorRead(call: Syntax): boolean {
  const error = call.parent && targetsOf(call.parent).at(-1);
  if (!error || !ERROR_NAME.test(error.key) || call.language !== 'go') return false;
  const next = nextMention(error);
  // A named result is read by a bare `return`.
  if (!next)
    return scopeOf(call).children.some((part) => part.role === 'parameters' && occurrences(part, error.key).length > 0);
  const isOverwritten = next.lineage.slice(1, 3).some((outer) => targetsOf(outer).includes(next));
  return !isOverwritten || !next.lineage.includes(call.parent?.parent ?? call);
}

function nextMention(variable: Syntax | undefined): Syntax | undefined {
  return variable && occurrences(scopeOf(variable), variable.key).find((use) => use.offset > variable.offset);
}
