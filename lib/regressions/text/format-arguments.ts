import type { Check } from '../../rules/types.ts';
import { plural } from '../../text/words.ts';
import { matchAt, reading } from '../syntax/comparison.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf } from '../syntax/shapes.ts';

/** Each callee that takes a printf format, with the position of the format. */
const PRINTF: [callee: RegExp, position: number][] = [
  [/^(fmt\.(Printf|Sprintf|Errorf)|log\.(Printf|Fatalf|Panicf)|String\.format|System\.(out|err)\.printf)$/, 0],
  [/^fmt\.Fprintf$/, 1],
];
/** Numbered and named fields, and widths given as values, break the count. */
const IRREGULAR = /%[-+# 0-9.]*[$[(*<]/;

export const formatArguments: Check = reading((after) =>
  after.changed.flatMap((node) => {
    const fault = printfFault(node) ?? (node.language === 'python' ? braceFault(node) : undefined);
    return fault ? matchAt(node, fault) : [];
  }),
);

function printfFault(node: Syntax): string | undefined {
  const [format, ...values] = printfParts(node);
  const text = literalText(format);
  if (text === undefined || IRREGULAR.test(text) || values.some(isSpread)) return undefined;
  const verbs = [...text.matchAll(/%[-+#, 0-9.]*(.)/g)].filter(([, verb]) => verb !== '%' && verb !== 'n');
  // A lone value may be an array in Java, and several results in Go.
  const mayHoldMore =
    values.length === 1 && verbs.length > 1 && (node.language === 'java' || values[0]?.role === 'call');
  return verbs.length === values.length || mayHoldMore ? undefined : counts(verbs.length, values.length);
}

function printfParts(node: Syntax): Syntax[] {
  const { first, last } = node;
  if (node.language === 'python') {
    return node.role === 'binary' && node.operator === '%' && first && last?.kind === 'tuple'
      ? [first, ...last.children]
      : [];
  }
  const call = callOf(node);
  const position = call && PRINTF.find(([callee]) => callee.test(call.callee.key))?.[1];
  return call && position !== undefined ? call.args.slice(position) : [];
}

function braceFault(node: Syntax): string | undefined {
  const call = callOf(node);
  const text = call?.name === 'format' ? literalText(call.receiver) : undefined;
  if (!call || text === undefined || call.args.some(isSpread)) return undefined;
  const fields = [...text.replace(/\{\{|\\N\{/g, '').matchAll(/\{(\w*)/g)].map(([, name = '']) => name);
  const named = call.args.filter((argument) => argument.kind === 'keyword_argument').map(({ first }) => first?.key);
  const missing = fields.find((name) => /^\D/.test(name) && !named.includes(name));
  if (missing) return `Nothing is passed for \`{${missing}}\`.`;
  if (fields.length === 0 && call.args.length > 0) return counts(0, call.args.length);
  const numbered = fields.filter((name) => /^\d/.test(name)).map((name) => Number(name) + 1);
  const [wanted, given] = [
    Math.max(fields.filter((name) => !name).length, ...numbered),
    call.args.length - named.length,
  ];
  return wanted === given || (numbered.length > 0 && wanted < given) ? undefined : counts(wanted, given);
}

function literalText(node: Syntax | undefined): string | undefined {
  const parts = node?.kind === 'concatenated_string' ? node.children : node ? [node] : [];
  const isPlain = parts.every((part) => part.role === 'string' && !/^r?f/i.test(part.text));
  return parts.length > 0 && isPlain ? parts.map((part) => part.text).join('') : undefined;
}

function isSpread(value: Syntax): boolean {
  return value.role === 'spread';
}

function counts(wanted: number, given: number): string {
  return `It has ${plural(wanted, 'placeholder')} and gets ${plural(given, 'value')}.`;
}
