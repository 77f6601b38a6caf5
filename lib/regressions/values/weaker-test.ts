import type { Check } from '../../rules/types.ts';
import { guardsFrom } from '../guards/conditions.ts';
import { guardsAt } from '../guards/guards-at.ts';
import { dereference } from '../guards/hazards.ts';
import type { Edit } from '../syntax/align.ts';
import { comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, occurrences, quote, scopeOf } from '../syntax/shapes.ts';
import { isDynamic } from '../syntax/vocabulary.ts';

/** A test for null that became a test for truth, on a value that may rightly be 0, empty or false. */
export const falsyAsMissing: Check = comparing((comparison) =>
  (isDynamic(comparison.file.language) ? comparison.edits : []).flatMap((edit) => {
    const subject = newlyTruthTested(edit);
    if (!subject || isObject(subject)) return [];
    return comparison.report(edit.old, edit.now, `${quote(edit.now)} replaced ${quote(edit.old)}.`);
  }),
);

/** Java's `a.equals(b)` that became `a == b`. */
export const identityComparison: Check = comparing((comparison) =>
  comparison.edits.flatMap(({ old, now }) => {
    const call = callOf(old.role === 'unary' ? old.first : old);
    if (call?.name !== 'equals' || now.role !== 'binary' || !/^[=!]=$/.test(now.operator)) return [];
    const operands = [call.receiver, ...call.args].map((operand) => operand?.key);
    // Enum constants, written in capitals, and `this` are rightly compared by identity.
    const isByValue = now.children.every(
      ({ key }) => operands.includes(key) && !/(^|\.)([A-Z_]+|this|class)$|^[A-Z]\w*\.\w+$/.test(key),
    );
    return isByValue ? comparison.report(old, now, `${quote(now)} replaced ${quote(old)}.`) : [];
  }),
);

function newlyTruthTested({ old, now }: Edit): Syntax | undefined {
  if (old.role === 'binary' && /^\?\?/.test(old.operator) && now.operator === '||') {
    const isHarmless = /^(''|0|false|\[\]|\{\}|null|undefined)$/.test(now.last?.key ?? '');
    return old.first?.key === now.first?.key && !isHarmless ? now.first : undefined;
  }
  for (const outcome of [true, false]) {
    const [was, is] = [guardsFrom(old, outcome), guardsFrom(now, outcome)];
    const [tested] = is;
    const isSame =
      was.length > 0 && was.every((it) => it.assures === 'present' && it.subject.key === tested?.subject.key);
    if (isSame && is.length === 1 && tested?.assures === 'truthy') return tested.subject;
  }
  return undefined;
}

/** A value whose members are read is an object, unless a test of its type was needed for that. */
function isObject(subject: Syntax): boolean {
  const isNarrowed = (use: Syntax): boolean =>
    guardsAt(use).some((it) => it.assures === 'type' && it.subject.key === use.key);
  return occurrences(scopeOf(subject), subject.key).some((use) => dereference(use) && !isNarrowed(use));
}
