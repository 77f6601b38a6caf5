import type { FileChange } from '../change/types.ts';
import type { Review } from '../review/types.ts';

export interface ReviewedDiff {
  files: FileChange[];
  /** Absent for uncommitted work. */
  commit?: string;
}

export interface FormatOptions {
  color: boolean;
  verbose: boolean;
  /** For formats that may only point at changed lines. */
  diff?: ReviewedDiff;
}

export type Format = (review: Review, options: FormatOptions) => string;

/** Each loads when it is asked for. */
export const FORMATS: Record<string, () => Promise<Format>> = {
  text: async () => (await import('./text.ts')).formatText,
  json: async () => (await import('./json.ts')).formatJson,
  markdown: async () => (await import('./markdown.ts')).formatMarkdown,
  sarif: async () => (await import('./sarif.ts')).formatSarif,
  'github-pr-comment': async () => (await import('./github-review.ts')).formatGitHubReview,
  gitlab: async () => (await import('./gitlab.ts')).formatGitLab,
  line: async () => (await import('./line.ts')).formatLines,
};
