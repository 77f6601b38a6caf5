import { isPermitted, notificationPermission } from '../config/consent.ts';
import { personalConfigDir, personalStateDir, TEAM_FOLDER } from '../config/paths.ts';
import type { Config } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import { parseEndpoint } from '../model/endpoint.ts';
import { nameOf, targetsIn } from '../notify/targets.ts';

/** Everything that a review reads, writes, runs and contacts under this config. */
export function footprint(repo: Repository | undefined, config: Config): string[] {
  const { command } = config.merged.lint ?? {};
  const mayLint = command && isPermitted(repo, config, { kind: 'lint', value: command });
  const webhooks = targetsIn(config).filter((target) => isPermitted(repo, config, notificationPermission(target)));
  const server = config.review.use_model ? [`the model server at ${parseEndpoint(config.model.endpoint).origin}`] : [];
  return [
    `Reads:    git's index and objects; ${TEAM_FOLDER}/ and the files that it names; ${personalConfigDir()}`,
    `Writes:   ${repo ? `${repo.stateDir} (cache, history); ` : ''}${personalStateDir()} (each model's trust and speed, and compiled code)`,
    `Runs:     git${mayLint ? `; ${command}` : ''}`,
    `Contacts: ${[...server, ...webhooks.map(nameOf)].join('; ') || 'nothing'}; GitHub only for \`review --pr\``,
  ];
}
