import type { Check } from '../../rules/types.ts';
import { loopTest } from '../guards/guards-at.ts';
import { comparing } from '../syntax/comparison.ts';
import { exits } from '../syntax/exits.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, occurrences, quote, targetsOf } from '../syntax/shapes.ts';

const STEP = /^(update_expression|(inc|dec)_statement)$/;

/** A loop's test reads a variable that the loop used to change, and now nothing in the loop changes or leaves it. */
export const lostProgress: Check = comparing((comparison) =>
  comparison.edits.flatMap(({ old, now }) => {
    const test = old.role === 'loop' && now.role === 'loop' ? loopTest(now) : undefined;
    if (!test || test.key !== loopTest(old)?.key) return [];
    const parts = test.walk();
    const paths = parts.filter((part) => part.role === 'name' || part.role === 'member');
    const step = paths.map((path) => writeTo(path, old)).find(Boolean);
    if (!step || paths.some((path) => writeTo(path, now) || isWorkedOn(path, now, test))) return [];
    const hasCall = parts.some((part) => part.role === 'call' && !/^(len|size|length)$/.test(callOf(part)?.name ?? ''));
    const canLeave = now.walk().some((node) => node.role !== 'continue' && exits(node) && !isConditional(node, now));
    return hasCall || canLeave
      ? []
      : comparison.report(step, test, `Without ${quote(step)}, ${quote(test)} stays true.`);
  }),
);

function writeTo(path: Syntax, loop: Syntax): Syntax | undefined {
  const start = loopTest(loop)?.offset ?? 0;
  return occurrences(loop, path.key)
    .filter((use) => use.offset >= start)
    .flatMap((use) => use.lineage.slice(1, 3).filter((it) => STEP.test(it.kind) || targetsOf(it).includes(use)))[0];
}

/** A method of the value, or code that is handed its address, may change it. So may any call, if it is a field. */
function isWorkedOn(path: Syntax, loop: Syntax, test: Syntax): boolean {
  const calls = loop.walk((node) => node !== test).flatMap((node) => callOf(node) ?? []);
  if (path.role === 'member' && /^(this|self)\./.test(path.key) && calls.length > 0) return true;
  return calls.some(
    ({ receiver, args }) =>
      (receiver?.key === path.key && test.key.length > path.key.length && !/null|None|nil/.test(test.key)) ||
      args.some((argument) => argument.operator === '&' && argument.first?.key === path.key),
  );
}

function isConditional(node: Syntax, loop: Syntax): boolean {
  return node.lineage.some((outer) => outer.offset > loop.offset && ['if', 'case', 'function'].includes(outer.role));
}
