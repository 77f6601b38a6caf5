import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import type { ReviewContext } from '../review/context.ts';
import { namesFile } from './guidance.ts';
import { namesOf } from './select.ts';
import type { Rule } from './types.ts';

/** A line for the review's notes if part of the config has no effect. Such a fault stops no commit. */
export async function reviewWarnings({ repo, config, rules }: ReviewContext): Promise<string[]> {
  const names = config.ruleOverrides.flatMap((override) => Object.keys(override.rules));
  const missing = repo ? await missingGuidance(repo, config) : [];
  const faults = [
    ...unknownRuleNames(names, rules).map((name) => `a rule "${name}"`),
    ...missing.map((name) => `a guidance file "${name}"`),
  ];
  return faults.map((fault) => `The config names ${fault} that does not exist. Run \`ocr-hooks validate\`.`);
}

export function unknownRuleNames(names: string[], rules: Rule[]): string[] {
  if (names.length === 0) return [];
  const known = new Set(rules.flatMap((rule) => namesOf(rule.id)));
  return names.filter((name) => !known.has(name.toLowerCase()));
}

/** A name with no slash may stand in subfolders alone. */
export async function missingGuidance(repo: Repository, config: Config): Promise<string[]> {
  const absent = guidanceFiles(config).filter((name) => !existsSync(join(repo.root, name)));
  if (absent.length === 0) return [];
  const tracked = (await repo.git(['ls-files', '-z'])).toString();
  return absent.filter((name) => name.includes('/') || !tracked.includes(`/${name}\0`));
}

export function guidanceFiles({ merged, pathGuidance = [] }: Config): string[] {
  return [...(merged.guidance ?? []), ...pathGuidance.map(({ text }) => text.trim()).filter(namesFile)];
}
