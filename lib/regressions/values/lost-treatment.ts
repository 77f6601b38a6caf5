import type { Check } from '../../rules/types.ts';
import { comparing } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, lineageInScope, quote, targetsOf } from '../syntax/shapes.ts';
import { destinationsOf, unwrappedValues } from './unwrapped.ts';

const ESCAPES = /^(?!un|de)\w*?(escape|sanitiz|quote|encodeURI|htmlspecialchars|secure_filename|safe_join)/i;
const COPIES = /^(\.\.\.|(deep)?copy|clone\w*|slice|list|dict|from|assign|copyOf|(Array|Linked)List|Hash(Map|Set))$/i;
const FOLDS = /^(to_?(ascii_)?(lower|upper)_?(case)?|lower|upper|casefold|lowerCase|normalize|trim|strip|TrimSpace)$/i;
const CLAMPS = /^(min|max|clamp)$/i;

const MUTATES =
  /^(push|pop|shift|unshift|splice|sort|reverse|append|extend|insert|remove|update|setdefault|clear|add|addAll|put|set|delete)$/;
const COMPARES =
  /^(equals|contains\w*|includes|indexOf|has|get|(starts|ends)_?with|Has(Prefix|Suffix)|test|match\w*)$/i;

export const lostEscaping: Check = lostTreatment(ESCAPES, (use) => use, 'now goes in as it is');
export const lostCopy: Check = lostTreatment(COPIES, mutation, 'now changes the original');
export const lostNormalising: Check = lostTreatment(FOLDS, comparison, 'now sees it as it was typed');
export const lostClamp: Check = lostTreatment(CLAMPS, position, 'can now be out of range');

/** A check for one kind of call dropped from a value, where `dependent` finds code that relied on it. */
function lostTreatment(treats: RegExp, dependent: (use: Syntax) => Syntax | undefined, harm: string): Check {
  return comparing((compared) =>
    unwrappedValues(compared).flatMap(({ wrapper, name, value }) => {
      const needy = treats.test(name) && destinationsOf(value).map(dependent).find(Boolean);
      if (!needy) return [];
      return compared.report(
        wrapper,
        value,
        `Without ${quote(wrapper)}, ${quote(needy)} on line ${needy.startLine} ${harm}.`,
      );
    }),
  );
}

function mutation(use: Syntax): Syntax | undefined {
  const { parent } = use;
  const outer = parent?.parent;
  if (parent?.role === 'loop')
    return parent.walk().find((node) => node.key === use.key && node !== use && mutation(node))?.parent;
  if (!parent || !outer || parent.first !== use || !['member', 'index'].includes(parent.role)) return undefined;
  const isWritten = targetsOf(outer).includes(parent) || /^del/.test(outer.operator);
  return isWritten || MUTATES.test(callOf(outer)?.name ?? '') ? outer : undefined;
}

function comparison(use: Syntax): Syntax | undefined {
  const { parent } = use;
  if (parent?.role === 'binary') return /^(==|!=|(not )?in)$/.test(parent.operator) ? parent : undefined;
  if (parent?.role === 'index') return parent.first === use ? undefined : parent;
  if (parent?.kind.includes('switch')) return use;
  return COMPARES.test(callOf(parent?.parent)?.name ?? '') ? parent?.parent : undefined;
}

function position(use: Syntax): Syntax | undefined {
  const holder = lineageInScope(use)
    .slice(1)
    .find((outer) => !/^(binary_\w+|range_expression|arguments|argument_list|slice)$/.test(outer.kind));
  const isSized =
    holder?.role === 'index' || /^(sub\w+|slice|repeat|make|charAt|get|read\w*)$/i.test(callOf(holder)?.name ?? '');
  return isSized ? holder : undefined;
}
