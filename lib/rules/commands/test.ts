import { unknownName } from '../../config/yaml.ts';
import { EXIT, UserError } from '../../errors.ts';
import { listSome, plural, printable } from '../../text/words.ts';
import { exampleCount, testRule } from '../examples.ts';
import { readPacks, readRuleFiles, teamRuleFiles, withPacks } from '../load.ts';
import { namesOf } from '../select.ts';
import type { Rule } from '../types.ts';
import type { RuleFlags } from './flags.ts';

export interface TestFlags extends RuleFlags {
  builtIn?: boolean;
}

export async function testRules(root: string, names: string[], flags: TestFlags): Promise<number> {
  const own = await readRuleFiles(teamRuleFiles(root, flags.rules), root);
  const wantsPacks = flags.builtIn || names.length > 0 || own.length === 0;
  const rules = pick(withPacks(own, wantsPacks ? await readPacks() : []), names);
  let failed = 0;
  for (const rule of rules) {
    const problems = await testRule(rule);
    if (problems.length > 0) failed += 1;
    for (const problem of problems) console.log(printable(`${rule.origin}: ${rule.id}: ${problem}`));
  }
  const untested = rules.filter((rule) => exampleCount(rule) === 0).map((rule) => rule.id);
  if (untested.length > 0) console.log(printable(`No examples: ${listSome(untested, 10)}`));
  const examples = rules.reduce((sum, rule) => sum + exampleCount(rule), 0);
  const outcome = failed > 0 ? `${plural(failed, 'rule')} failed` : 'all passed';
  console.log(`${plural(examples, 'example')} of ${plural(rules.length, 'rule')}: ${outcome}.`);
  return failed > 0 ? EXIT.blocked : EXIT.pass;
}

function pick(rules: Rule[], names: string[]): Rule[] {
  if (names.length === 0) return rules;
  const wanted = names.map((name) => name.toLowerCase());
  const known = rules.flatMap((rule) => namesOf(rule.id));
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown) throw new UserError(unknownName('rule', unknown, known, 'Run `ocr-hooks rules list` to see them all.'));
  return rules.filter((rule) => namesOf(rule.id).some((name) => wanted.includes(name)));
}
