import { setImmediate } from 'node:timers/promises';
import { takeParsedCharacters } from './tree.ts';

/** A tree takes about a hundred times the size of its text. */
const CHARACTERS_BETWEEN_COLLECTIONS = 500_000;

let uncollected = 0;
let collect: (() => void) | undefined;

/** Trees live outside the JavaScript heap, so V8 sees no reason to collect those that are done with. */
export async function freeTrees(): Promise<void> {
  uncollected += takeParsedCharacters();
  if (uncollected > CHARACTERS_BETWEEN_COLLECTIONS) {
    uncollected = 0;
    collect ??= await collector();
    collect();
  }
  // Native memory is given back between turns of the event loop.
  await setImmediate();
}

async function collector(): Promise<() => void> {
  (await import('node:v8')).setFlagsFromString('--expose-gc');
  return (await import('node:vm')).runInNewContext('gc');
}
