import { hunkRange, overlaps } from '../../change/lines.ts';
import type { CheckContext, Match } from '../../rules/types.ts';
import { isJump } from '../syntax/exits.ts';
import type { Syntax } from '../syntax/node.ts';
import { branchesOf, quote } from '../syntax/shapes.ts';
import { versionOf } from '../syntax/version.ts';

/** Declarations that are hoisted, labels that a `goto` reaches, and the habitual `break` or `yield` after an exit. */
const HARMLESS = /function|_item$|^(type_alias|interface)_declaration$|^(labeled|break|pass)_statement$|^yield$/;

export function unreachable({ file }: CheckContext): Match[] {
  const ranges = file.hunks.map((hunk) => hunkRange(file, hunk));
  const isNear = (node: Syntax): boolean => ranges.some((range) => overlaps(range, node, 1));
  const cuts = (versionOf(file, 'after')?.root.walk(isNear) ?? []).flatMap(cutIn);
  if (cuts.length === 0) return [];
  const before = versionOf(file, 'before')?.root.walk((node) => cuts.some(({ dead }) => node.key.includes(dead.key)));
  const deadBefore = new Set(before?.flatMap(cutIn).map(({ dead }) => dead.key));
  return cuts
    .filter(({ dead }) => !deadBefore.has(dead.key))
    .map(({ exit, dead }) => ({
      startLine: exit.startLine,
      endLine: dead.startLine,
      detail: `Line ${dead.startLine} comes after ${quote(exit)}.`,
    }));
}

function cutIn(block: Syntax): { exit: Syntax; dead: Syntax }[] {
  if (block.role !== 'block' && block.role !== 'case') return [];
  const at = block.children.findIndex(alwaysJumps);
  const [exit, dead] = at < 0 ? [] : block.children.slice(at);
  // In Rust an attribute such as #[cfg] may remove the exit.
  const isConditional = block.children[at - 1]?.kind === 'attribute_item';
  const isHarmless =
    !dead || HARMLESS.test(dead.kind) || (dead.kind === 'variable_declaration' && !dead.key.includes('='));
  return exit && !isHarmless && !isConditional ? [{ exit, dead }] : [];
}

function alwaysJumps(node: Syntax | undefined): boolean {
  if (node?.role === 'block') return node.children.some(alwaysJumps);
  if (node?.role !== 'if') return node !== undefined && isJump(node);
  const { consequence, alternative } = branchesOf(node);
  return alwaysJumps(consequence) && alwaysJumps(alternative);
}
