import { isPermitted, notificationPermission, type Permission } from '../config/consent.ts';
import { personalConfigDir, personalStateDir, TEAM_FOLDER } from '../config/paths.ts';
import type { Config } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import { isLoopback, parseEndpoint } from '../model/endpoint.ts';
import { nameOf, targetsIn } from '../notify/targets.ts';

export interface Wish {
  permission: Permission;
  /** Follows "asks to". */
  text: string;
}

/** What the team's config asks for that takes the person's word. */
export function teamWishes({ team }: Config): Wish[] {
  const wishes = (team.notifications ?? []).map((target) => ({
    permission: notificationPermission(target),
    text: `announce blocks to ${nameOf(target)}${target.secret_env ? `, signed with ${target.secret_env}` : ''}`,
  }));
  const [endpoint, command] = [team.model?.endpoint, team.lint?.command];
  if (endpoint && !isLoopback(parseEndpoint(endpoint))) {
    const text = `send code, and OCR_HOOKS_API_KEY if it is set, to ${parseEndpoint(endpoint).origin}`;
    wishes.push({ permission: { kind: 'endpoint', value: endpoint }, text });
  }
  if (command) wishes.push({ permission: { kind: 'lint', value: command }, text: `run \`${command}\`` });
  return wishes;
}

export function unallowed(repo: Repository, config: Config): Wish[] {
  return teamWishes(config).filter(({ permission }) => !isPermitted(repo, config, permission));
}

/** Everything that a review reads, writes, runs and contacts under this config. */
export function footprint(repo: Repository | undefined, config: Config): string[] {
  const { command } = config.merged.lint ?? {};
  const mayLint = command && isPermitted(repo, config, { kind: 'lint', value: command });
  const webhooks = targetsIn(config).filter((target) => isPermitted(repo, config, notificationPermission(target)));
  const server = config.review.use_model ? [`the model server at ${parseEndpoint(config.model.endpoint).origin}`] : [];
  return [
    `Reads:    git's index and objects; ${TEAM_FOLDER}/ and the files that it names; ${personalConfigDir()}`,
    `Writes:   ${repo ? `${repo.stateDir} (cache, history); ` : ''}${personalStateDir()} (each model's trust and speed)`,
    `Runs:     git${mayLint ? `; ${command}` : ''}`,
    `Contacts: ${[...server, ...webhooks.map(nameOf)].join('; ') || 'nothing'}; GitHub only for \`review --pr\``,
  ];
}
