import type { Check } from '../rules/types.ts';

type AllChecks = typeof import('./all-checks.ts');

/** They run together, and one module loads faster than many. */
function load(name: keyof AllChecks): () => Promise<Check> {
  return async () => (await import('./all-checks.ts'))[name];
}

/** The checks that compare a file's old and new tree. */
export const REGRESSION_CHECKS: Record<string, () => Promise<Check>> = {
  'removed-guard': load('removedGuard'),
  'lost-fallback': load('lostFallback'),
  'wrong-guard': load('wrongGuard'),
  'lost-exit': load('lostExit'),
  'unreachable-code': load('unreachable'),
  'lost-await': load('lostAwait'),
  'lost-cleanup': load('lostCleanup'),
  'lost-error': load('lostError'),
  'lost-definition': load('lostDefinition'),
  'undefined-name': load('undefinedName'),
  'unused-value': load('unusedValue'),
  'argument-order': load('argumentOrder'),
  'lost-escaping': load('lostEscaping'),
  'lost-copy': load('lostCopy'),
  'lost-normalising': load('lostNormalising'),
  'lost-clamp': load('lostClamp'),
  'falsy-as-missing': load('falsyAsMissing'),
  'identity-comparison': load('identityComparison'),
  'lost-else': load('lostElse'),
  'lost-lock': load('lostLock'),
  'lost-progress': load('lostProgress'),
  'lost-spread': load('lostSpread'),
  'shifted-arguments': load('shiftedArguments'),
  'lost-call': load('lostCall'),
  'lost-result': load('lostResult'),
  'weaker-pattern': load('weakerPattern'),
  'lost-interpolation': load('lostInterpolation'),
  'format-arguments': load('formatArguments'),
  'undefined-member': load('undefinedMember'),
  'lost-grouping': load('lostGrouping'),
};
