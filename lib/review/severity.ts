/** Gravest first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const CATEGORIES = [
  'bug',
  'security',
  'performance',
  'maintainability',
  'test',
  'style',
  'documentation',
  'other',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const SEVERITY_ALIASES = { error: 'critical', warning: 'medium', info: 'low' } as const;

export function reaches(severity: Severity, threshold: Severity | 'never'): boolean {
  return threshold !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

export function milderOf(a: Severity, b: Severity): Severity {
  return reaches(a, b) ? b : a;
}
