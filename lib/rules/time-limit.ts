import { createContext, Script } from 'node:vm';

let guard: { script: Script; context: { work?: () => void } } | undefined;

/**
 * Maps `items`, with the error of each that throws, and the result of `late` for each that takes longer than `ms`.
 * Only a vm timeout can interrupt a regex that is backtracking. Each one starts a thread, so the items share it.
 */
export function mapWithinTime<Item, Result>(
  items: Item[],
  ms: number,
  work: (item: Item) => Result,
  late: (item: Item) => Result,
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
      else if (results.length === first) results.push(late(items[first] as Item));
    }
  }
  return results;
}
