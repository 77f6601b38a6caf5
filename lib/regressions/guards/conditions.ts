import type { Syntax } from '../syntax/node.ts';
import { type Call, callOf } from '../syntax/shapes.ts';

/**
 * What a condition tells of a value. `object` is JavaScript's typeof, which lets null through; `lower` and `upper`
 * are bounds on a number; `absent` is known to be null; `unknown` is any other test, which may protect anything.
 */
export type Assurance =
  'present' | 'truthy' | 'type' | 'object' | 'size' | 'key' | 'lower' | 'upper' | 'absent' | 'unknown';

export interface Guard {
  assures: Assurance;
  subject: Syntax;
  /** The code that gives the assurance. */
  test: Syntax;
  /** The key that the subject is known to hold. */
  entry?: Syntax;
}

const NEGATED: Record<string, string> = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

/** What is known where `test` came out as `outcome`. */
export function guardsFrom(test: Syntax | undefined, outcome: boolean): Guard[] {
  if (!test) return [];
  if (test.role === 'unary' && test.operator === '!') return guardsFrom(test.first, !outcome);
  if (test.role === 'binary' && test.operator === (outcome ? '&&' : '||')) {
    return test.children.flatMap((part) => guardsFrom(part, outcome));
  }
  const known = readTest(test, outcome);
  return (known.length > 0 ? known : [{ assures: 'unknown', subject: test } as const]).map((it) => ({ ...it, test }));
}

/** `list` in `len(list)`, `list.length` or `list.size()`. */
export function measured(node: Syntax | undefined): Syntax | undefined {
  const call = callOf(node);
  if (call?.callee.key === 'len') return call.args[0];
  const path = call?.callee ?? node;
  return path?.role === 'member' && /^(length|size|len|Len)$/.test(path.last?.key ?? '') ? path.first : undefined;
}

/** The operator that holds between a comparison's operands where it came out as `outcome`. */
export function relationOf(test: Syntax, outcome: boolean): string | undefined {
  if (test.role !== 'binary' || !NEGATED[test.operator]) return undefined;
  return outcome ? test.operator : NEGATED[test.operator];
}

type Fact = Omit<Guard, 'test'>;

function readTest(test: Syntax, outcome: boolean): Fact[] {
  const call = callOf(test);
  if (call) return readCall(test, call, outcome);
  const [left, right] = test.children;
  if (test.role === 'binary' && left && right) {
    const relation = relationOf(test, outcome);
    if (relation) return [...compare(left, relation, right), ...compare(right, MIRRORED[relation] ?? relation, left)];
    if (test.operator === 'instanceof') return fact('type', outcome && left);
    return test.operator === (outcome ? 'in' : 'not in') ? [{ assures: 'key', subject: right, entry: left }] : [];
  }
  if (measured(test)) return fact('size', outcome && measured(test));
  return fact('truthy', outcome && ['name', 'member', 'index'].includes(test.role) && test);
}

function compare(subject: Syntax, relation: string, other: Syntax): Fact[] {
  if (['null', 'number', 'string'].includes(subject.role)) return [];
  if (other.role === 'null') return fact(relation === '!=' ? 'present' : 'absent', subject);
  if (subject.operator === 'typeof') {
    if (other.key === "'undefined'") return fact('present', relation === '!=' && subject.first);
    return fact(other.key === "'object'" ? 'object' : 'type', relation === '==' && subject.first);
  }
  if (other.key === "''") return fact('size', relation === '!=' && subject);
  const isLower = relation.startsWith('>') || (relation === '!=' && /^(0|-1)$/.test(other.key));
  const terms = termsOf(subject);
  const sized = terms.map(measured).find(Boolean);
  if (sized) return fact('size', (isLower || (relation === '==' && other.key !== '0')) && sized);
  return terms.flatMap((term) => fact(isLower ? 'lower' : 'upper', (isLower || relation.startsWith('<')) && term));
}

/** `i` in `i + 1`. */
function termsOf(node: Syntax): Syntax[] {
  const isSum = node.role === 'binary' && /^[+-]$/.test(node.operator);
  return isSum ? node.children.filter((term) => term.role !== 'number') : [node];
}

function readCall(test: Syntax, { name, receiver, args, callee }: Call, outcome: boolean): Fact[] {
  const [first, second] = args;
  if (measured(test)) return fact('size', outcome && measured(test));
  if (/^(isEmpty|is_empty|isBlank)$/.test(name)) return fact('size', !outcome && (first ?? receiver));
  if (/^(is_none|is_err|isNull|isNil|isUndefined)$/.test(name)) return fact('present', !outcome && (first ?? receiver));
  if (/^(is_some|is_ok|isPresent|hasNext|nonNull)$/.test(name)) return fact('present', outcome && (first ?? receiver));
  if (!outcome) return [];
  if (/^(isinstance|hasattr|callable|is(Array|String|Function|Object|Number|Buffer))$/.test(name)) {
    return fact('type', first);
  }
  if (first && second && /(hasOwn|hasOwnProperty\.call)$/.test(callee.key)) {
    return [{ assures: 'key', subject: first, entry: second }];
  }
  if (receiver && /^(has|hasOwnProperty|containsKey|contains_key)$/.test(name)) {
    return [{ assures: 'key', subject: receiver, entry: first }];
  }
  return fact('truthy', test);
}

function fact(assures: Assurance, subject: Syntax | undefined | false): Fact[] {
  return subject ? [{ assures, subject }] : [];
}
