import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../lib/package-root.ts';
import { COMPILED_PACKS, readRuleFiles, ruleFilesIn } from '../lib/rules/load.ts';

export async function compilePacks(): Promise<void> {
  const rules = await readRuleFiles(ruleFilesIn(join(packageRoot, 'rules')), packageRoot);
  writeFileSync(COMPILED_PACKS, JSON.stringify(rules));
}
