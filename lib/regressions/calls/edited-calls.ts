import type { Check } from '../../rules/types.ts';
import { comparing } from '../syntax/comparison.ts';
import { isCalleeChanged, isSmallEdit } from '../syntax/intent.ts';
import type { Syntax } from '../syntax/node.ts';
import { type Call, callOf, holderOf, isStatement, occurrences, quote, scopeOf } from '../syntax/shapes.ts';

/** `f(...items)` to `f(items)`. */
export const lostSpread: Check = editedCalls((was, is) => {
  const spread = was.args.find((old, at) => old.role === 'spread' && old.first?.key === is.args[at]?.key);
  return spread && `${quote(spread)} became one argument.`;
});

/** `f(a, b, c)` to `f(b, c)`: every later argument lands on another parameter. */
export const shiftedArguments: Check = editedCalls((was, is) => {
  const at = was.args.findIndex((old, index) => old.key !== is.args[index]?.key);
  const [lost, next] = was.args.slice(at);
  if (!lost || !next || was.args.length !== is.args.length + 1 || /keyword|dictionary/.test(next.kind))
    return undefined;
  const isShifted = is.args.slice(at).every((now, index) => now.key === was.args[at + index + 1]?.key);
  return isShifted && !TAKES_ANY.test(was.name) ? `${quote(next)} now stands where ${quote(lost)} did.` : undefined;
});

/** `if (job.isDone())` to `if (job.isDone)`. */
export const lostCall: Check = comparing((comparison) =>
  comparison.edits.flatMap(({ old, now }) => {
    const call = callOf(old);
    if (call?.callee.key !== now.key || call.args.length > 0 || !needsResult(now)) return [];
    if (isCalleeChanged(comparison, call.name, now)) return [];
    return comparison.report(old, now, `${quote(now)} was ${quote(old)}.`);
  }),
);

/** `list = list.concat(more)` to `list.concat(more)`, with `list` still read. */
export const lostResult: Check = comparing((comparison) =>
  comparison.before.changed.flatMap((old) => {
    const call = callOf(old);
    const holder = call && holderOf(old);
    if (!holder || occurrences(old, holder.key).length === 0 || !isSmallEdit(comparison, old)) return [];
    const now = comparison.survivors(old).find(isStatement);
    const isRead = now && occurrences(scopeOf(now), holder.key).some((use) => use.startLine > now.endLine);
    if (!isRead || isCalleeChanged(comparison, call.name, now)) return [];
    return comparison.report(old, now, `${quote(holder)} no longer takes the result of ${quote(now)}.`);
  }),
);

/** Callees that take any number of like arguments. */
const TAKES_ANY =
  /^(log|print\w*|push|concat|join|resolve|assign|min|max|use|chain|zip|all|any|cn|clsx|class[nN]ames)$/;

function editedCalls(faultOf: (was: Call, is: Call) => string | undefined): Check {
  return comparing((comparison) =>
    comparison.edits.flatMap(({ old, now }) => {
      const [was, is] = [callOf(old), callOf(now)];
      const fault = was && is && was.callee.key === is.callee.key && faultOf(was, is);
      if (!fault || !isSmallEdit(comparison, old) || isCalleeChanged(comparison, is.name, now)) return [];
      return comparison.report(old, now, fault);
    }),
  );
}

function needsResult(value: Syntax): boolean {
  const { parent } = value;
  return (
    isStatement(value) ||
    (parent?.role === 'if' && parent.first === value) ||
    parent?.role === 'binary' ||
    parent?.operator === '!'
  );
}
