import { loadConfig, readConfigs } from '../../config/load.ts';
import { shownPath } from '../../config/paths.ts';
import { EXIT, UserError } from '../../errors.ts';
import type { Repository } from '../../git/repository.ts';
import { loadDismissals } from '../../memory/dismissals.ts';
import { plural, printable } from '../../text/words.ts';
import { astFault } from '../ast-matcher.ts';
import { readRuleFiles, teamRuleFiles, withPacks } from '../load.ts';
import { formsOf } from '../scope.ts';
import type { Rule } from '../types.ts';
import type { RuleFlags } from './flags.ts';
import { namedFileFaults, ruleNameFaults } from './validate-names.ts';
import { configWarnings, ruleWarnings, strayFileWarnings } from './validate-warnings.ts';

/** Reads all that a review would, and reports every fault at once. */
export async function validateSetup(repo: Repository, flags: RuleFlags): Promise<number> {
  const { root } = repo;
  const faults = new Set<string>();
  const attempt = async <Result>(work: () => Promise<Result>): Promise<Result | undefined> => {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const line of error.message.split('\n')) faults.add(line);
      return undefined;
    }
  };
  const sources = Object.values((await attempt(() => readConfigs(root))) ?? {}).flatMap((source) => source ?? []);
  const config = await attempt(() => loadConfig(root));
  const files = teamRuleFiles(root, flags.rules);
  const own = await attempt(() => readRuleFiles(files, root));
  await attempt(() => loadDismissals(root));

  const all = own && withPacks(own);
  const errors = [
    ...faults,
    ...(own ?? []).flatMap(astFaults),
    ...(all ? sources.flatMap((source) => ruleNameFaults(source, all)) : []),
    ...(config ? await namedFileFaults(repo, config, sources) : []),
  ];
  const shownFiles = files.map((file) => shownPath(root, file));
  const warnings = [
    ...strayFileWarnings(root),
    ...(own ? ruleWarnings(own, shownFiles) : []),
    ...(config ? configWarnings(repo, config) : []),
  ];
  for (const line of [...errors, ...warnings.map((warning) => `warning: ${warning}`)]) console.log(printable(line));
  const read = `${plural(config?.files.length ?? 0, 'config file')} and ${plural(own?.length ?? 0, 'team rule')}`;
  console.log(errors.length > 0 ? `${plural(errors.length, 'error')}.` : `Valid: ${read}.`);
  return errors.length > 0 ? EXIT.error : EXIT.pass;
}

function astFaults(rule: Rule): string[] {
  const fault = formsOf(rule).map(astFault).find(Boolean);
  return fault ? [`${rule.origin}: rule ${rule.id}: ast: ${fault}`] : [];
}
