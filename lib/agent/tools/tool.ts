import * as z from 'zod/mini';
import type { Change, Unit } from '../../change/types.ts';
import type { ToolSchema } from '../../model/types.ts';
import type { ReviewContext } from '../../review/context.ts';

export interface ToolContext {
  unit: Unit;
  change: Change;
  review: ReviewContext;
}

/** A tool that only reads. The loop masks secrets in what it returns, and cuts that to the room left. */
export interface Tool<Arguments = never> {
  name: string;
  /** Every character of the schema is read by the model for every unit. */
  description: string;
  parameters: z.ZodMiniType<unknown>;
  /** Whether to offer it for this unit; absent means always. */
  applies?(context: ToolContext): boolean;
  /** A small change can do without it. */
  isExtra?: boolean;
  /** Its answer changes while the code does not, so a cached review stands without it. */
  isLeftOutOfCache?: boolean;
  run(values: Arguments, context: ToolContext): Promise<string>;
}

export function defineTool<Arguments>(tool: Tool<Arguments> & { parameters: z.ZodMiniType<Arguments> }): Tool {
  return tool;
}

/** Models often write a number as text. */
export const lineNumber = z.coerce.number();

export const MAX_HITS = 100;

export function listHits(hits: string[], whenNone: string): string {
  if (hits.length === 0) return whenNone;
  const rest = hits.length > MAX_HITS ? [`… and ${hits.length - MAX_HITS} more. Narrow the search.`] : [];
  return [...hits.slice(0, MAX_HITS), ...rest].join('\n');
}

export function schemaOf({ name, description, parameters }: Omit<Tool, 'run'>): ToolSchema {
  const { properties, required } = z.toJSONSchema(parameters, { io: 'input' });
  return { name, description, parameters: { type: 'object', properties, required } };
}
