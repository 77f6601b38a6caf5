import type { Check, Match } from '../../rules/types.ts';
import { guardsAt } from '../guards/guards-at.ts';
import { parameterOf } from '../guards/settled.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import { exits } from '../syntax/exits.ts';
import { isSmallEdit } from '../syntax/intent.ts';
import type { Syntax } from '../syntax/node.ts';
import {
  branchesOf,
  callOf,
  isStatement,
  lineageInScope,
  occurrences,
  quote,
  rootOf,
  scopeOf,
  targetsOf,
} from '../syntax/shapes.ts';

const ERROR_NAME = /^(e|err|error|\w+Err)$/;

export const lostError: Check = comparing((comparison) => [
  ...comparison.before.changed.flatMap((old) => (old.role === 'try' && droppedCatch(comparison, old)) || []),
  ...comparison.edits.flatMap(({ old, now }) => droppedHandler(comparison, old, now) ?? []),
  ...comparison.before.changed.flatMap(
    (old) => droppedListener(comparison, old) ?? droppedErrorTest(comparison, old) ?? [],
  ),
  ...comparison.edits.flatMap(({ old, now }) => successForError(comparison, old, now) ?? []),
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
  if (
    onlyRethrows ||
    comparison.written.some((key) => /catch|except/.test(key)) ||
    comparison.reappears(handler.last ?? handler)
  )
    return undefined;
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

/** An emitter with no `error` listener throws where nothing can catch it. */
function droppedListener(comparison: Comparison, old: Syntax): Match | undefined {
  const call = callOf(old);
  if (!call?.receiver || !/^(on|once|addListener)$/.test(call.name) || call.args[0]?.key !== "'error'")
    return undefined;
  const emitter = rootOf(call.receiver);
  const scope = comparison.newScope(old);
  const [use] = scope && emitter.role === 'name' ? occurrences(scope, emitter.key) : [];
  const listeners = (within: Syntax): number => within.key.split("('error'").length;
  if (!scope || !use || listeners(scope) >= listeners(scopeOf(old)) || !isOnlyRemoval(comparison, old))
    return undefined;
  return comparison.report(old.last ?? old, undefined, `Nothing listens for an error from ${quote(emitter)} now.`);
}

/** A callback that left on an error now goes on to its results. */
function droppedErrorTest(comparison: Comparison, old: Syntax): Match | undefined {
  const { test, consequence } = old.role === 'if' ? branchesOf(old) : {};
  if (test?.role !== 'name' || !ERROR_NAME.test(test.key) || !exits(consequence)) return undefined;
  const [error, result] = parameterOf(test)?.parent?.children ?? [];
  const scope = comparison.newScope(old);
  if (error?.key !== test.key || !result || !scope?.last || !isOnlyRemoval(comparison, old)) return undefined;
  const use = occurrences(scope.last, result.key).find(
    (it) => !guardsAt(it).some((guard) => guard.subject.key === test.key),
  );
  const isForwarded = callOf(use?.parent?.parent)?.args[0]?.key === test.key;
  if (!use || isForwarded) return undefined;
  return comparison.report(
    old,
    use,
    `${quote(use)} is now used on line ${use.startLine} even when ${quote(test)} is set.`,
  );
}

/** Nothing was written in the function to take the place of what went. */
function isOnlyRemoval(comparison: Comparison, old: Syntax): boolean {
  const scope = comparison.newScope(old);
  return scope !== undefined && !comparison.after.isChanged(scope) && !comparison.reappears(old);
}

/** Go's `return err` to `return nil`, where `err` can be set. */
function successForError(comparison: Comparison, old: Syntax, now: Syntax): Match | undefined {
  if (now.key !== 'nil' || !ERROR_NAME.test(old.key) || !now.lineage.some((outer) => outer.role === 'return'))
    return undefined;
  const mayBeSet = (at: Syntax): boolean =>
    !guardsAt(at).some(({ assures, subject }) => assures === 'absent' && subject.key === old.key);
  const isHandled = guardsAt(now).some(({ test }) => comparison.after.isChanged(test));
  if (!mayBeSet(old) || !mayBeSet(now) || isHandled || !isSmallEdit(comparison, old)) return undefined;
  return comparison.report(old, now, `The caller now sees success even when ${quote(old)} is set.`);
}

/** In Go and Rust, the calls in edited blocks whose error was looked at or passed on. */
function fallibleCalls({ edits, file }: Comparison): Syntax[] {
  if (file.language !== 'go' && file.language !== 'rust') return [];
  return edits
    .filter(({ old }) => old.role === 'block' && old.parent)
    .flatMap(({ old }) => old.walk((node) => node.role !== 'block'))
    .filter(
      (node) =>
        node.role === 'call' && (node.parent?.kind === 'try_expression' || isErrorRead(node) || isErrorReturned(node)),
    );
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

function isErrorReturned(call: Syntax): boolean {
  return call.parent?.role === 'return' && scopeOf(call).children.at(-2)?.key === 'error';
}

function nextMention(variable: Syntax | undefined): Syntax | undefined {
  return variable && occurrences(scopeOf(variable), variable.key).find((use) => use.offset > variable.offset);
}
