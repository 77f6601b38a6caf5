import { isPermitted, notificationPermission } from '../config/consent.ts';
import type { Config, ConfigFile } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';

export type Target = NonNullable<ConfigFile['notifications']>[number];

/** The person's webhooks and the team's, each once. */
export function targetsIn({ personal, team }: Config): Target[] {
  const all = [...(personal.notifications ?? []), ...(team.notifications ?? [])];
  return [...new Map(all.map((target) => [JSON.stringify(target), target])).values()];
}

export function urlOf({ url, url_env = '' }: Target): URL | undefined {
  const text = (url ?? process.env[url_env] ?? '').trim();
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

export function secretOf({ secret_env = '' }: Target): string | undefined {
  return process.env[secret_env]?.trim() || undefined;
}

/** The rest of a webhook's address is a secret. */
export function nameOf(target: Target): string {
  return `the ${target.type} webhook ${target.url_env ? `in ${target.url_env}` : `at ${urlOf(target)?.host ?? '?'}`}`;
}

/** Why nothing may be sent to it, with the remedy. */
export function obstacleTo(target: Target, repo: Repository, config: Config): string | undefined {
  if (!isPermitted(repo, config, notificationPermission(target))) {
    return "only the repository's config names it. Run `ocr-hooks allow` to agree";
  }
  const url = urlOf(target);
  // fetch refuses an address with a password, and would quote it in its error.
  if (!url || url.username || url.password)
    return `set ${target.url_env ?? 'url'} to an address such as https://HOST/PATH`;
  return target.secret_env && !secretOf(target) ? `set ${target.secret_env} to its signing secret` : undefined;
}
