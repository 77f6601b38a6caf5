import type { FileChange } from '../change/types.ts';
import type { Review } from '../review/types.ts';
import { wantsColor } from './paint.ts';

export interface ReviewedDiff {
  files: FileChange[];
  /** Absent for uncommitted work. */
  commit?: string;
}

export interface FormatOptions {
  color: boolean;
  verbose: boolean;
  /** The terminal's width; absent for a pipe or a file. */
  columns?: number;
  /** For formats that may only point at changed lines. */
  diff?: ReviewedDiff;
}

export type Format = (review: Review, options: FormatOptions) => string | Promise<string>;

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

export async function printReview(
  review: Review,
  format = 'text',
  { verbose = false, diff }: Partial<FormatOptions> = {},
): Promise<void> {
  const { stdout } = process;
  const render = await FORMATS[format]?.();
  const options = { color: wantsColor(stdout), columns: stdout.columns || undefined, verbose, diff };
  stdout.write((await render?.(review, options)) ?? '');
}
