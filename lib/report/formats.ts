import type { Review } from '../review/types.ts';

export interface FormatOptions {
  color: boolean;
  verbose: boolean;
}

export type Format = (review: Review, options: FormatOptions) => string;

/** Each loads when it is asked for. */
export const FORMATS: Record<string, () => Promise<Format>> = {
  text: async () => (await import('./text.ts')).formatText,
  json: async () => (await import('./json.ts')).formatJson,
};
