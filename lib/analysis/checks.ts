import type { Check } from '../rules/types.ts';

type Measures = typeof import('./measures/index.ts');
type Coverage = typeof import('./coverage/uncovered.ts');

function measure(name: keyof Measures): () => Promise<Check> {
  return async () => (await import('./measures/index.ts'))[name];
}

/** Loads in steps, and stops at the first that shows that no other file can be affected. */
function impact(kind: 'removed' | 'misfit'): () => Promise<Check> {
  return async () => async (context) => {
    if (!(await import('./reach.ts')).mayAlterDeclarations(context.file)) return [];
    if (!(await import('./api-diff.ts')).mayBreakUses(context.file)) return [];
    return (await import('./impact.ts')).impactOf(kind, context);
  };
}

function coverage(name: keyof Coverage): () => Promise<Check> {
  return async () => async (context) => {
    const report = context.config.merged.coverage;
    return report ? (await import('./coverage/uncovered.ts'))[name](report, context) : [];
  };
}

/** The checks that measure functions, or look beyond the changed file. */
export const CHANGE_CHECKS: Record<string, () => Promise<Check>> = {
  'removed-export': impact('removed'),
  'call-mismatch': impact('misfit'),
  complexity: measure('complexity'),
  'function-length': measure('functionLength'),
  'duplicate-block': measure('duplicateBlock'),
  'uncovered-lines': coverage('uncoveredLines'),
  'no-coverage-report': coverage('missingReport'),
};
