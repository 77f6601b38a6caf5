import type { Check, Match } from '../../rules/types.ts';
import type { Edit } from '../syntax/align.ts';
import { type Comparison, comparing } from '../syntax/comparison.ts';
import { exits, isJump, nextStatement, stepsOf } from '../syntax/exits.ts';
import type { Syntax } from '../syntax/node.ts';
import { callOf, lineageInScope, quote, scopeOf, siblingsAfter } from '../syntax/shapes.ts';

/** Calls that answer a request, settle a promise or report a failure. */
const CONCLUDES =
  /^(send|json|end$|render|redirect|respond|write|abort|next$|done$|cb$|fn$|resolve|reject|fail|fatal|destroy)|callback|err/i;

export const lostExit: Check = comparing((comparison) =>
  comparison.edits.flatMap((edit) => {
    const jump = lostJump(edit);
    return (jump && describe(comparison, jump, edit.now)) ?? [];
  }),
);

/** The jump that ended a branch, if the branch now runs on and got nothing in its place. */
function lostJump({ old, now }: Edit): Syntax | undefined {
  const isBranch =
    ['if', 'catch', 'function'].includes(old.parent?.role ?? '') || /case/.test(old.role + old.parent?.role);
  const [was, is] = [stepsOf(old), stepsOf(now)];
  const jump = was.at(-1);
  if (!isBranch || !jump || !isJump(jump) || exits(now) || old.parent?.role !== now.parent?.role) return undefined;
  const kept = new Set([...was, ...jump.children, ...wrappedError(jump)].map((step) => step.key));
  return is.length > 0 && is.every((step) => kept.has(step.key)) ? jump : undefined;
}

function describe(comparison: Comparison, jump: Syntax, branch: Syntax): Match | undefined {
  const last = stepsOf(branch).at(-1) ?? branch;
  const report = (detail: string): Match => comparison.report(jump, last, detail);
  const isValueKept = last.key === jump.first?.key;
  if (wrappedError(jump)[0]?.key === last.key) return report(`${quote(last)} is made but no longer returned.`);
  if (jump.role === 'throw' && isValueKept) return report(`${quote(last)} is made but no longer thrown.`);
  const next = fallsInto(last);
  if (next) return report(`This case now runs on into the one on line ${next.startLine}.`);
  if (branch.role === 'case' && jump.role === 'break') return undefined;

  const following = nextStatement(last);
  if (following && (comparison.after.isChanged(following) || isSameEnding(jump, following))) return undefined;
  if (following && following.key !== jump.key && !(isValueKept && isBareReturn(following))) {
    const match = report(`After ${quote(last)}, line ${following.startLine} now runs too.`);
    const call = callOf(last.role === 'await' ? last.first : last);
    return { ...match, severity: CONCLUDES.test(call?.name ?? '') ? undefined : 'medium' };
  }
  if (jump.role !== 'continue' && !following && lineageInScope(last).some((outer) => outer.role === 'loop')) {
    return { ...report(`The loop now goes on after ${quote(last)}.`), severity: 'medium' };
  }
  return isValueKept && isResultExpected(last) ? report(`${quote(last)} is no longer returned.`) : undefined;
}

/** `e` in Rust's `return Err(e)`. */
function wrappedError(jump: Syntax): Syntax[] {
  const call = callOf(jump.first);
  return call?.name === 'Err' ? call.args : [];
}

function isBareReturn(node: Syntax): boolean {
  return node.role === 'return' && !node.first;
}

/** The branch now runs on to a plain `return` of what it just computed. */
function isSameEnding(jump: Syntax, following: Syntax): boolean {
  const result = following.role === 'return' && following.first?.role === 'name' ? following.first : undefined;
  return result !== undefined && jump.role === 'return' && jump.key.includes(result.key) && jump.key !== following.key;
}

function fallsInto(last: Syntax): Syntax | undefined {
  const holder = lineageInScope(last).find((outer) => outer.role === 'case');
  const canFall = /^(switch_case|switch_default|switch_block_statement_group)$/.test(holder?.kind ?? '');
  if (!holder || !canFall || (holder.last !== last && holder.last !== last.parent)) return undefined;
  return /falls?[ -]?thr/i.test(holder.parent?.text ?? '') ? undefined : siblingsAfter(holder)[0];
}

/** Rust returns its last expression. Elsewhere a value is expected if computing it is all that the statement does. */
function isResultExpected(last: Syntax): boolean {
  if (last.language === 'rust') return false;
  if (!['call', 'await', 'assign'].includes(last.role)) return true;
  const scope = scopeOf(last);
  const own = scope.walk((node) => node.role !== 'function');
  const isMapping = /^(map|flatMap|filter|find|some|every|reduce|sort)$/.test(callOf(scope.parent?.parent)?.name ?? '');
  // A wrapper stands for the function whose name it shares.
  const isWrapper = scope.children.some((part) => part.key === callOf(last)?.name);
  return isMapping || isWrapper || own.some((node) => node.role === 'return' && node.first !== undefined);
}
