import { writeFileSync } from 'node:fs';
import { COMPILED_PACKS, readPacks } from '../lib/rules/load.ts';

export async function compilePacks(): Promise<void> {
  const rules = (await readPacks()).map(({ examples: _, ...rule }) => rule);
  writeFileSync(COMPILED_PACKS, JSON.stringify(rules));
}
