export const EXIT = { pass: 0, blocked: 1, error: 2, incomplete: 3, interrupted: 130 } as const;

/** A failure that the person can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
