import type { Check } from '../rules/types.ts';

/** The checks that measure functions, or look beyond the changed file. */
export const CHANGE_CHECKS: Record<string, () => Promise<Check>> = {};
