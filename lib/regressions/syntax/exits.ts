import type { Syntax } from './node.ts';
import { branchesOf, callOf, isStatement, lineageInScope, siblingsAfter } from './shapes.ts';

const NEVER_RETURNS =
  /^(panic|unreachable|todo|bail|abort|(sys|os|process|System)\.[eE]xit|\w+\.(Fatal|Panic)(f|ln)?)$/;

export function isJump(node: Syntax): boolean {
  return ['return', 'throw', 'break', 'continue'].includes(node.role);
}

/** Whether control never runs on past this statement. */
export function exits(node: Syntax | undefined): boolean {
  if (!node) return false;
  if (node.role === 'block' || node.role === 'case') return node.children.some(exits);
  if (node.role === 'if') {
    const { consequence, alternative } = branchesOf(node);
    return exits(consequence) && exits(alternative);
  }
  return isJump(node) || NEVER_RETURNS.test(callOf(node)?.callee.key ?? '');
}

/** The statement that runs once this one is done, if any: the next in its block, or after the blocks around it. */
export function nextStatement(node: Syntax): Syntax | undefined {
  for (const outer of lineageInScope(node)) {
    const [next] = isStatement(outer) ? siblingsAfter(outer) : [];
    if (next) return next;
  }
  return undefined;
}

/** The statements of a branch, with or without braces. */
export function stepsOf(branch: Syntax): Syntax[] {
  return branch.role === 'block' || branch.role === 'case' ? branch.children : [branch];
}
