import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { TEAM_FOLDER } from '../../config/paths.ts';
import type { Config } from '../../config/types.ts';
import { unallowed } from '../../config/wishes.ts';
import type { Repository } from '../../git/repository.ts';
import { GUIDANCE_CHARACTERS } from '../guidance.ts';
import type { Rule } from '../types.ts';
import { guidanceFiles } from '../warnings.ts';

const NAMED_LIKE_OURS = /^(config|rules?)\.\w+$|^rule$/i;

/** Files that look as if they were meant to be read. */
export function strayFileWarnings(root: string): string[] {
  const folder = join(root, TEAM_FOLDER);
  const inside = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return [
    ...readdirSync(root).filter((name) => /^\.?ocr-?hooks(rc)?\.(ya?ml|json|toml)$/i.test(name)),
    ...inside
      .filter((name) => NAMED_LIKE_OURS.test(name) && !/^config\.ya?ml$/i.test(name))
      .map((name) => `${TEAM_FOLDER}/${name}`),
  ].map(
    (path) => `${path} is not read. Config goes in ${TEAM_FOLDER}/config.yaml, and rules in ${TEAM_FOLDER}/rules/.`,
  );
}

export function ruleWarnings(rules: Rule[], files: string[]): string[] {
  const empty = files.filter((file) => !rules.some((rule) => rule.origin.startsWith(`${file}:`)));
  // ast-grep takes a malformed pattern without complaint, and it then matches nothing.
  const untried = rules.filter((rule) => rule.ast && !rule.examples?.bad?.length);
  return [
    ...empty.map((file) => `${file} holds no rule. To show prose to the model, name it under \`guidance\`.`),
    ...untried.map(({ origin, id }) => `${origin}: rule ${id} has no bad example to show that it can match.`),
  ];
}

export function configWarnings(repo: Repository, config: Config): string[] {
  const sizeOf = (name: string): number => statSync(join(repo.root, name), { throwIfNoEntry: false })?.size ?? 0;
  const long = guidanceFiles(config).filter((name) => sizeOf(name) > GUIDANCE_CHARACTERS);
  return [
    ...long.map((name) => `${name} is cut to ${GUIDANCE_CHARACTERS} characters for the model. Put what matters first.`),
    ...unallowed(repo, config).map(
      ({ text }) => `the team's config asks to ${text}. To agree, run \`ocr-hooks allow\`.`,
    ),
    ...(config.team.model?.allow_cloud ? ["model.allow_cloud counts only in a person's own config."] : []),
  ];
}
