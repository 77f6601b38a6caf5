import * as z from 'zod/mini';
import { CATEGORIES, SEVERITIES, SEVERITY_ALIASES } from '../../review/severity.ts';
import type { Tool } from './tool.ts';

/** The loop itself answers these two. */
export const CODE_COMMENT: Omit<Tool, 'run'> = {
  name: 'code_comment',
  description: 'Report a defect',
  parameters: z.object({
    existing_code: z.string(),
    content: z.string().check(z.describe('What goes wrong, briefly')),
    severity: z.enum(SEVERITIES),
    suggestion_code: z.optional(z.string().check(z.describe('Replaces existing_code'))),
  }),
};

export const TASK_DONE: Omit<Tool, 'run'> = {
  name: 'task_done',
  description: 'End the review',
  parameters: z.object({}),
};

const ALIASES: Record<string, string> = SEVERITY_ALIASES;
const lowerCase = z.pipe(
  z.string(),
  z.transform((word) => ALIASES[word.toLowerCase()] ?? word.toLowerCase()),
);

const claim = z.object({
  existing_code: z.string(),
  content: z.string().check(z.trim(), z.minLength(1)),
  severity: z.pipe(lowerCase, z.enum(SEVERITIES)),
  suggestion_code: z.nullish(z.string()),
  category: z.catch(z.optional(z.enum(CATEGORIES)), undefined),
});

/** What the model says is wrong, before any check. */
export type Claim = z.output<typeof claim>;

/** Models also send several at once, under `comments`, as other reviewers' tools take them. */
export function parseClaims(values: unknown): ReturnType<z.ZodMiniType<Claim[]>['safeParse']> {
  const { comments } = Object(values);
  return z.array(claim).safeParse(Array.isArray(comments) ? comments : [values]);
}
