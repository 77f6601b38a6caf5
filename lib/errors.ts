export const EXIT = { pass: 0, blocked: 1, error: 2, incomplete: 3, interrupted: 130 } as const;

/** A failure that the person can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Maps every item even if some fail, so that the person sees all that needs mending at once. */
export function mapOrListFaults<Item, Result>(items: Item[], work: (item: Item) => Result): Result[] {
  const faults: string[] = [];
  const results = items.flatMap((item): Result[] => {
    try {
      return [work(item)];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  if (faults.length > 0) throw new UserError(faults.join('\n'));
  return results;
}
