import { CHANGE_CHECKS } from '../../analysis/checks.ts';
import { REGRESSION_CHECKS } from '../../regressions/checks.ts';
import type { Check } from '../types.ts';
import { PACK_CHECKS } from './packs.ts';

/** What a rule's `check` can name. Each loads when a rule first needs it. */
export const CHECKS: Record<string, () => Promise<Check>> = {
  secrets: async () => (await import('./secrets.ts')).secrets,
  'secret-file': async () => (await import('./secret-files.ts')).secretFile,
  ...PACK_CHECKS,
  ...REGRESSION_CHECKS,
  ...CHANGE_CHECKS,
};
