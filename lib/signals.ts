import { setImmediate } from 'node:timers/promises';

const LONGEST_STRETCH_MS = 50;

let lastPause = 0;

/** For long loops: Ctrl-C is handled, and the spinner drawn, only when the event loop gets a turn. */
export async function letSignalsThrough(): Promise<void> {
  if (performance.now() - lastPause < LONGEST_STRETCH_MS) return;
  await setImmediate();
  lastPause = performance.now();
}
