import type { Check } from '../rules/types.ts';

/** The checks that compare a file's old and new tree. */
export const REGRESSION_CHECKS: Record<string, () => Promise<Check>> = {};
