import type { Syntax } from '../syntax/node.ts';
import { callOf, lineageInScope, targetsOf } from '../syntax/shapes.ts';
import { isDynamic, isScript } from '../syntax/vocabulary.ts';
import { type Guard, measured } from './conditions.ts';

const TAKES_POSITION =
  /^(charAt|codePointAt|substring|subList|deleteCharAt|setLength|split_at|get|remove|repeat|make)$/;
const NEEDS_ELEMENT = /^(pop|popleft|getFirst|getLast|removeFirst|removeLast|max|min|next|unwrap|expect)$/;
const NEEDS_VALUE = /^(len|int|float|list|dict|set|tuple|sorted|iter|enumerate|Object\.(keys|values|entries))$/;

/** The expression around `value` that goes wrong if what the guard assured does not hold. */
export function hazardAt(value: Syntax, { assures, entry }: Guard): Syntax | undefined {
  if (assures === 'lower' || assures === 'upper') return positionUse(value) ?? division(value);
  if (assures === 'size') return elementUse(value);
  if (assures === 'key') return entry && entryUse(value, entry);
  if (assures === 'absent' || assures === 'unknown') return undefined;
  const cast = value.parent?.role === 'cast' && assures === 'type' ? value.parent : undefined;
  return cast ?? dereference(value) ?? (assures === 'truthy' ? division(value) : undefined);
}

/** The expression that fails at once if `value` is null. */
export function dereference(value: Syntax): Syntax | undefined {
  const { parent, language } = value;
  if (!parent) return undefined;
  const isFirst = parent.first === value;
  // Go reads from a nil map, and ranges over or spreads a nil slice.
  if (language === 'go' && parent.role !== 'member' && parent.role !== 'unary' && parent.role !== 'call') {
    return isFirst && parent.parent && targetsOf(parent.parent).includes(parent) ? parent : undefined;
  }
  if (['member', 'index', 'call'].includes(parent.role)) return isFirst ? parent : undefined;
  if (parent.role === 'unary') return parent.operator === '*' ? parent : undefined;
  if (parent.role === 'spread') return parent.parent?.kind === 'object' ? undefined : parent;
  if (parent.role === 'binary') return !isFirst && /^(not )?in$/.test(parent.operator) ? parent : undefined;
  if (parent.role === 'assign') return !isFirst && /pattern/.test(parent.first?.kind ?? '') ? parent : undefined;
  const isLoop =
    /^(for_in_statement|enhanced_for_statement|for_in_clause)$/.test(parent.kind) || parent.role === 'loop';
  if (isLoop) return parent.tokens.some((token) => /^(of|in|:)$/.test(token)) && !isFirst ? value : undefined;
  const call = passedTo(value);
  return isDynamic(language) && NEEDS_VALUE.test(callOf(call)?.callee.key ?? '') ? call : undefined;
}

/** The call that takes `value` as an argument. */
export function passedTo(value: Syntax): Syntax | undefined {
  return value.parent?.role === 'arguments' ? value.parent.parent : undefined;
}

function elementUse(value: Syntax): Syntax | undefined {
  const { parent } = value;
  if (parent?.role === 'index' && parent.first === value) return failingIndex(parent);
  const call = passedTo(value) ?? (parent?.role === 'member' ? parent.parent : undefined);
  const size = [parent, call].find((node) => measured(node) === value);
  if (size) return division(size) ?? positionUse(size);
  const { name = '', args = [] } = callOf(call) ?? {};
  if (isScript(value.language)) return call && /^(pop|shift|at)$/.test(name) ? dereference(call) : undefined;
  if (passedTo(value)) return args.length === 1 && NEEDS_ELEMENT.test(name) ? call : undefined;
  const isForced = call && NEEDS_ELEMENT.test(callOf(call.parent?.parent)?.name ?? '');
  return isForced || NEEDS_ELEMENT.test(name) || (call && takesPosition(call)) ? call : undefined;
}

function positionUse(value: Syntax): Syntax | undefined {
  const position = lineageInScope(value).find(
    ({ parent }) => !/^(binary_\w+|range_expression)$/.test(parent?.kind ?? ''),
  );
  const holder = position?.parent;
  if (holder?.role === 'index' && holder.first !== position) return failingIndex(holder);
  const call = position && passedTo(position);
  return call && takesPosition(call) ? call : undefined;
}

function takesPosition(call: Syntax): boolean {
  return !isDynamic(call.language) && TAKES_POSITION.test(callOf(call)?.name ?? '');
}

/** A Python slice never fails, and JavaScript fails only on using the missing element. */
function failingIndex(index: Syntax): Syntax | undefined {
  if (index.last?.kind === 'slice') return undefined;
  return isScript(index.language) ? dereference(index) : index;
}

function entryUse(value: Syntax, entry: Syntax): Syntax | undefined {
  const { parent } = value;
  if (parent?.role === 'index' && parent.last?.key === entry.key) {
    return parent.parent?.role === 'assign' && parent.parent.first === parent ? undefined : parent;
  }
  const call = parent?.role === 'member' ? parent.parent : undefined;
  const { name = '', args = [] } = callOf(call) ?? {};
  if (!call || args.length !== 1 || args[0]?.key !== entry.key) return undefined;
  if (name === 'get') return dereference(call);
  return value.language === 'python' && /^(pop|remove|index)$/.test(name) ? call : undefined;
}

function division(value: Syntax): Syntax | undefined {
  const { parent } = value;
  return parent?.role === 'binary' && /^(\/\/?|%)$/.test(parent.operator) && parent.last === value ? parent : undefined;
}
