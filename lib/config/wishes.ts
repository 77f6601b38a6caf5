import type { Repository } from '../git/repository.ts';
import { isLoopback, parseEndpoint } from '../model/endpoint.ts';
import { nameOf } from '../notify/targets.ts';
import { isPermitted, notificationPermission, type Permission } from './consent.ts';
import type { Config } from './types.ts';

export interface Wish {
  permission: Permission;
  /** Follows "asks to". */
  text: string;
}

/** What the team's config asks for that takes the person's word. */
function teamWishes({ team }: Config): Wish[] {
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
