import { createContext, Script } from 'node:vm';
import { seconds } from '../text/words.ts';

export class Overrun extends Error {}

let guard: { script: Script; context: { work?: () => void } } | undefined;

/**
 * Maps `items`, with an Error in place of each that throws or takes longer than `ms`.
 * Only a vm timeout can interrupt a regex that is backtracking. Each one starts a thread, so the items share it.
 */
export function mapWithinTime<Item, Result>(
  items: Item[],
  ms: number,
  work: (item: Item) => Result,
): (Result | Error)[] {
  const results: (Result | Error)[] = [];
  while (results.length < items.length) {
    const first = results.length;
    guard ??= { script: new Script('work()'), context: createContext({}) };
    guard.context.work = () => {
      for (const item of items.slice(first)) results.push(work(item));
    };
    try {
      guard.script.runInContext(guard.context, { timeout: Math.ceil(ms) });
    } catch (error) {
      const isTimeout = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      if (!isTimeout) results.push(error as Error);
      // An item that shared its time with earlier ones starts again, with the whole of it.
      else if (results.length === first) results.push(new Overrun(`its regex ran past ${seconds(ms)}; simplify it`));
    }
  }
  return results;
}
