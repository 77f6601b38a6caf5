import { OPEN_CODE_REVIEW_FILE } from '../../config/paths.ts';
import type { ConfigSource } from '../../config/read.ts';
import { readRepoFile } from '../../config/repo-file.ts';
import type { Config, ConfigFile } from '../../config/types.ts';
import { type KeyPath, unknownName } from '../../config/yaml.ts';
import { messageOf } from '../../errors.ts';
import type { Repository } from '../../git/repository.ts';
import { namesOf } from '../select.ts';
import type { Rule } from '../types.ts';
import { guidanceFiles, missingGuidance, unknownRuleNames } from '../warnings.ts';

type Named = [path: KeyPath, name: string];

/** An override whose name is misspelt would change nothing. */
export function ruleNameFaults({ settings, locate }: ConfigSource, rules: Rule[]): string[] {
  const known = rules.flatMap((rule) => namesOf(rule.id));
  const inPolicies = Object.entries(settings.policies ?? {}).flatMap(([name, policy]) =>
    ruleNamesIn(policy, ['policies', name]),
  );
  return [...ruleNamesIn(settings, []), ...inPolicies]
    .filter(([, name]) => unknownRuleNames([name], rules).length > 0)
    .map(([path, name]) => {
      const inFull = known.find((id) => id.endsWith(`/${name}`));
      const otherwise = inFull ? `Did you mean "${inFull}"?` : 'Run `ocr-hooks rules list` to see them all.';
      return `${locate(path)}: ${unknownName('rule', name, inFull ? [] : known, otherwise)}`;
    });
}

function ruleNamesIn({ rules, overrides = [] }: Pick<ConfigFile, 'rules' | 'overrides'>, at: KeyPath): Named[] {
  return [
    ...Object.keys(rules ?? {}).map((name): Named => [[...at, 'rules', name], name]),
    ...overrides.flatMap((override, index) => ruleNamesIn(override, [...at, 'overrides', index])),
  ];
}

/** The coverage report is left out, since a build makes it. */
export async function namedFileFaults(repo: Repository, config: Config, sources: ConfigSource[]): Promise<string[]> {
  const { guidance = [], schemas = [], design_tokens } = config.merged;
  const missing = await missingGuidance(repo, config);
  const locate = (path: KeyPath): string =>
    sources.findLast(({ settings }) => String(path[0]) in settings)?.locate(path) ?? '';
  const faultIn = (name: string, place: string, mayBeAbsent = false): string[] => {
    try {
      const isThere = readRepoFile(repo.root, name) !== undefined || mayBeAbsent;
      return isThere ? [] : [`${place}: ${name} does not exist. Give a path from the repository's root.`];
    } catch (error) {
      return [`${place}: ${messageOf(error)}`];
    }
  };
  return [
    ...guidanceFiles(config).flatMap((name, index) => {
      const place = index < guidance.length ? locate(['guidance', index]) : OPEN_CODE_REVIEW_FILE;
      return faultIn(name, place, !missing.includes(name));
    }),
    ...schemas.flatMap(({ schema }, index) => faultIn(schema, locate(['schemas', index, 'schema']))),
    ...(design_tokens ? faultIn(design_tokens, locate(['design_tokens'])) : []),
  ];
}
