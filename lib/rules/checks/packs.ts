import type { Check } from '../types.ts';

/** The checks of the security, correctness, config and front-end packs. */
export const PACK_CHECKS: Record<string, () => Promise<Check>> = {};
