import type { Check } from '../../rules/types.ts';
import { comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { quote } from '../syntax/shapes.ts';

/** Brackets went from an expression, all else stayed, and its operators now bind in another order. */
export const lostGrouping: Check = comparing((comparison) =>
  comparison.edits.flatMap(({ old, now }) => {
    if (![old, now].some(isOperation) || now.key.length >= old.key.length || bare(old) !== bare(now)) return [];
    if (!isRegrouped(old, now)) return [];
    return comparison.report(old, now, `${quote(old)} became ${quote(now)}.`);
  }),
);

function isOperation(node: Syntax): boolean {
  return /^(binary|unary|await)$/.test(node.role) || /^(ternary|conditional)_/.test(node.kind);
}

function bare(node: Syntax): string {
  return node.key.replace(/[()]/g, '');
}

/** `a + (b - c)`, `a && (b && c)` and `a * (b * c)` mean the same without their brackets. */
function isRegrouped(old: Syntax, now: Syntax): boolean {
  const [was, is] = [operandsOf(old), operandsOf(now)];
  return was.length !== is.length || was.some((operand, at) => operand !== is[at]);
}

function operandsOf(node: Syntax): string[] {
  const family = node.role === 'binary' && /^(&&|\|\||\?\?|[+\-*|&^])$/.test(node.operator) && familyOf(node);
  return node.children.flatMap((part, at) => {
    const joins = family && part.role === 'binary' && familyOf(part) === family && (at === 0 || node.operator !== '-');
    return joins ? operandsOf(part) : bare(part);
  });
}

function familyOf({ operator }: Syntax): string {
  return operator === '-' ? '+' : operator;
}
