import { shownPath } from '../config/paths.ts';
import { readTextFile } from '../config/text-file.ts';
import { mapOrListFaults, UserError } from '../errors.ts';
import { parseRules } from './parse.ts';
import type { Rule } from './types.ts';

/** Throws a UserError with every fault of every file. */
export function readRules(files: string[], root: string): Rule[] {
  const rules = mapOrListFaults(files, (file) => {
    const shownAs = shownPath(root, file);
    return parseRules(readTextFile(file, shownAs), shownAs);
  }).flat();
  const earlier = new Map<string, Rule[]>();
  mapOrListFaults(rules, (rule) => {
    const namesakes = earlier.get(rule.id.toLowerCase()) ?? [];
    earlier.set(rule.id.toLowerCase(), [...namesakes, rule]);
    const twin = namesakes.find((other) => shareLanguage(rule, other));
    if (twin) throw new UserError(`${rule.origin}: duplicate id ${rule.id}, first used at ${twin.origin}. Rename one.`);
  });
  return rules;
}

/** One rule may be written once for each language, under one id. */
function shareLanguage({ languages: a }: Rule, { languages: b }: Rule): boolean {
  return !a || !b || a.some((language) => b.includes(language));
}
