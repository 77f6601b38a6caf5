import type { Check } from '../../rules/types.ts';
import { guardsFrom, measured } from '../guards/conditions.ts';
import { parameterOf } from '../guards/settled.ts';
import type { Edit } from '../syntax/align.ts';
import { comparing } from '../syntax/comparison.ts';
import { isSmallEdit } from '../syntax/intent.ts';
import type { Syntax } from '../syntax/node.ts';
import { branchesOf, holderOf, occurrences, quote, scopeOf, siblingsBefore } from '../syntax/shapes.ts';

/** Two places that named one value, of which only one was edited: the mark of a pasted line. */
export const mismatchedName: Check = comparing((comparison) =>
  comparison.edits.flatMap((edit) => {
    const detail = otherValueTested(edit) ?? pastedBranch(edit) ?? otherLength(edit) ?? otherLabel(edit);
    return detail && isSmallEdit(comparison, edit.old) ? comparison.report(edit.old, edit.now, detail) : [];
  }),
);

/** `if (a) use(a)` to `if (b) use(a)`. */
function otherValueTested({ old, now }: Edit): string | undefined {
  if (old.role !== 'if' || now.role !== 'if') return undefined;
  const [was, is] = [testedIn(old), testedIn(now)];
  const { test, consequence } = branchesOf(now);
  if (!was || !is || !consequence || was.key === is.key || is.key.includes(was.key) || was.key.includes(is.key))
    return undefined;
  if (
    branchesOf(old).test?.key.replace(was.key, () => is.key) !== test?.key ||
    !uses(consequence, was) ||
    uses(consequence, is)
  )
    return undefined;
  const isDerived = occurrences(scopeOf(now), was.key).some((use) =>
    use.lineage.some((it) => holderOf(it)?.key === is.key),
  );
  return isDerived ? undefined : `The test is of ${quote(is)}, but the code under it uses ${quote(was)}.`;
}

/** A branch stopped using the value that it tests, and became a copy of the branch before it. */
function pastedBranch({ old, now }: Edit): string | undefined {
  const subject = old.role === 'if' && now.role === 'if' ? testedIn(now) : undefined;
  if (!subject) return undefined;
  const [was, is] = [branchesOf(old).consequence, branchesOf(now).consequence];
  if (!was || !is || !uses(was, subject) || uses(is, subject)) return undefined;
  const earlier = now.parent?.role === 'if' ? now.parent : siblingsBefore(now).at(-1);
  const other = earlier?.role === 'if' && branchesOf(earlier).consequence?.key === is.key && testedIn(earlier);
  return other && uses(is, other)
    ? `The test is of ${quote(subject)}, but the code under it uses ${quote(other)}.`
    : undefined;
}

/** `a[a.length - 1]` to `a[b.length - 1]`. */
function otherLength({ old, now }: Edit): string | undefined {
  if (old.role !== 'index' || now.role !== 'index') return undefined;
  const [was, is] = [old, now].map((index) => (index.last?.operator === '-' ? measured(index.last.first) : undefined));
  if (!is || was?.key !== old.first?.key || is.key === now.first?.key) return undefined;
  return `${quote(now)} counts back from the length of ${quote(is)}.`;
}

/** `requireNonNull(a, "a")` to `requireNonNull(b, "a")`. */
function otherLabel({ old, now }: Edit): string | undefined {
  const isSwap = old.role === 'name' && now.role === 'name' && now.parent?.role === 'arguments';
  const label = isSwap && now.parent?.children.find((argument) => argument.key === `'${old.key}'`);
  const [named] = label ? occurrences(scopeOf(now), old.key) : [];
  return label && named && parameterOf(named) ? `${quote(now)} is passed with the label ${quote(label)}.` : undefined;
}

function testedIn(statement: Syntax): Syntax | undefined {
  const [guard, ...others] = guardsFrom(branchesOf(statement).test, true);
  const isPath = guard?.subject.role === 'name' || guard?.subject.role === 'member';
  return isPath && others.length === 0 && /^(present|truthy|size|type)$/.test(guard.assures)
    ? guard.subject
    : undefined;
}

function uses(branch: Syntax, value: Syntax): boolean {
  return occurrences(branch, value.key).length > 0;
}
