import type { Check } from '../../rules/types.ts';
import { comparing } from '../syntax/comparison.ts';
import { exits, stepsOf } from '../syntax/exits.ts';
import type { Syntax } from '../syntax/node.ts';
import { assignedValue, branchesOf, callOf, quote, siblingsAfter } from '../syntax/shapes.ts';

/** `if (a) x(1); else x(2)` to `if (a) x(1); x(2)`. */
export const lostElse: Check = comparing((comparison) =>
  comparison.edits.flatMap(({ old, now }) => {
    if (old.role !== 'if' || now.role !== 'if') return [];
    const [was, is] = [branchesOf(old), branchesOf(now)];
    if (!was.alternative || is.alternative || !is.consequence || exits(is.consequence)) return [];
    const moved = stepsOf(was.alternative).map((step) => step.key);
    const following = siblingsAfter(now).slice(0, moved.length);
    const steps = stepsOf(is.consequence);
    const second = following.find((step) => moved.includes(step.key) && steps.some((first) => clash(first, step)));
    if (!second || was.consequence?.key !== is.consequence.key) return [];
    return comparison.report(was.alternative, second, `${quote(second)} now also runs when ${quote(is.test ?? now)}.`);
  }),
);

/** The second repeats the first one's call, or overwrites its result. */
function clash(first: Syntax, second: Syntax): boolean {
  const value = assignedValue(second);
  if (value && first.role === 'assign') {
    return (
      second.operator === '=' && first.first?.key === second.first?.key && !value.key.includes(`${first.first?.key}`)
    );
  }
  const [a, b] = [first, second].map((step) => callOf(step.role === 'await' ? step.first : step));
  return a !== undefined && a.callee.key === b?.callee.key;
}
