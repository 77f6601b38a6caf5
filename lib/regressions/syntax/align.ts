import { diffArrays } from 'diff';
import type { Syntax } from './node.ts';
import { wordsIn } from './shapes.ts';

/** A node of the old tree, and the different node that stands in its place. */
export interface Edit {
  old: Syntax;
  now: Syntax;
}

/** Past this many candidate pairs, a stretch of code counts as rewritten. */
const MOST_PAIRS = 2500;
const LEAST_LIKENESS = 0.5;

/** Every edited node, outermost first: the file, a function in it, a statement, an expression. */
export function align(before: Syntax, after: Syntax): Edit[] {
  const edits: Edit[] = [{ old: before, now: after }];
  for (const { old, now } of edits) {
    const isSameShape = old.role === now.role && !isOperandOf(now, old) && !isOperandOf(old, now);
    if (isSameShape) edits.push(...pairChildren(old.children, now.children));
  }
  return edits;
}

/** When `a < b && c` becomes `a < b`, or the reverse, pairing the children would match `a < b` with `a`. */
function isOperandOf(part: Syntax, whole: Syntax): boolean {
  return whole.role === 'binary' && whole.children.some(({ key }) => key === part.key);
}

function pairChildren(olds: Syntax[], nows: Syntax[]): Edit[] {
  const texts = (nodes: Syntax[]): string[] => nodes.map((node) => node.text);
  const parts = diffArrays(texts(olds), texts(nows), { maxEditLength: Math.sqrt(MOST_PAIRS) * 4 }) ?? [];
  const edits: Edit[] = [];
  let [oldAt, nowAt] = [0, 0];
  for (const [index, { added, removed, count }] of parts.entries()) {
    const next = parts[index + 1];
    if (removed && next?.added) {
      edits.push(...pairAlike(olds.slice(oldAt, oldAt + count), nows.slice(nowAt, nowAt + next.count)));
    }
    if (!added) oldAt += count;
    if (!removed) nowAt += count;
  }
  return edits;
}

/** The likest pairs first. A lone node that took another's place is its pair, however unlike. */
function pairAlike(olds: Syntax[], nows: Syntax[]): Edit[] {
  if (olds.length * nows.length > MOST_PAIRS) return [];
  const candidates = olds.flatMap((old) => nows.map((now) => ({ old, now })));
  if (candidates.length === 1) return candidates;
  const words = new Map([...olds, ...nows].map((node) => [node, new Set(wordsIn(node.text))]));
  const scored = candidates.map((edit) => ({ edit, score: likeness(words.get(edit.old), words.get(edit.now)) }));
  const taken = new Set<Syntax>();
  return scored
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .map(({ edit }) => edit)
    .filter(({ old, now }) => !taken.has(old) && !taken.has(now) && taken.add(old).add(now));
}

function likeness(a = new Set<string>(), b = new Set<string>()): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return (2 * shared) / (a.size + b.size || 1);
}
