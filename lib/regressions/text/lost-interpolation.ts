import type { Check } from '../../rules/types.ts';
import { comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, quote } from '../syntax/shapes.ts';

/** A text keeps its placeholders, and has lost what filled them: an `f`, backticks, `% values` or `.format()`. */
export const lostInterpolation: Check = comparing((comparison) =>
  comparison.edits.flatMap(({ old, now }) => {
    const isAlone = now.parent?.role !== 'arguments' || now.parent.children.length === old.parent?.children.length;
    const placeholder = /string/.test(now.kind) && isAlone && unfilled(old, now);
    return placeholder ? comparison.report(old, now, `\`${placeholder}\` now stays in ${quote(now)} as it is.`) : [];
  }),
);

function unfilled(old: Syntax, now: Syntax): string | undefined {
  if (now.children.some(isFilled) || now.parent?.role === 'member' || now.parent?.operator === '%') return undefined;
  const inline = old.role === 'string' && old.children.find((part) => isFilled(part) && now.text.includes(part.text));
  if (inline) return inline.text;
  const call = callOf(old);
  const formats = call ? /^(format|formatted|Sprintf)$/.test(call.name) : old.operator === '%';
  const parts = call ? [call.receiver, call.args[0]] : [old.first];
  return formats && parts.some((part) => part?.key === now.key) ? /%[sdvrf]|\{\w*\}/.exec(now.text)?.[0] : undefined;
}

function isFilled(part: Syntax): boolean {
  return part.kind === 'interpolation' || part.kind === 'template_substitution';
}
