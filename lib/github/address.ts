import { UserError } from '../errors.ts';

export interface PullAddress {
  /** The root of the REST API, with no closing slash. */
  api: string;
  /** `owner/name`. */
  repository: string;
  number: number;
  token?: string;
  /** How to give a token for this host. */
  tokenAdvice: string;
}

const GITHUB = 'https://github.com';
const PULL_PATH = /^\/([\w.-]+\/[\w.-]+)\/pull\/([1-9]\d{0,9})(?:\/|$|\.diff$|\.patch$)/;

export function pullAddress(link: string, env: NodeJS.ProcessEnv = process.env): PullAddress {
  const url = webUrl(link, '--pr');
  const [, repository, number] = PULL_PATH.exec(url.pathname) ?? [];
  if (!repository)
    throw new UserError("--pr needs a pull request's URL, such as https://github.com/OWNER/REPO/pull/12.");
  const isHome = url.origin === webUrl(env.GITHUB_SERVER_URL || GITHUB, 'GITHUB_SERVER_URL').origin;
  const api = isHome && env.GITHUB_API_URL ? webUrl(env.GITHUB_API_URL, 'GITHUB_API_URL').href : apiOf(url);
  return { api: api.replace(/\/+$/, ''), repository, number: Number(number), ...credentials(url, isHome, env) };
}

/** A link can come from anyone, so it alone never decides where a token goes: the environment must name the host. */
function credentials(url: URL, isHome: boolean, env: NodeJS.ProcessEnv): Pick<PullAddress, 'token' | 'tokenAdvice'> {
  const isEnterprise = url.origin !== GITHUB && env.GH_HOST?.trim().toLowerCase() === url.host;
  const names = [...(isEnterprise ? ['GH_ENTERPRISE_TOKEN'] : []), ...(isHome ? ['GH_TOKEN', 'GITHUB_TOKEN'] : [])];
  const name = names.find((candidate) => env[candidate]?.trim());
  const token = name && env[name]?.trim();
  // fetch would quote a malformed header in its error.
  if (token && /[^!-~]/.test(token)) throw new UserError(`${name} holds more than a token. Set it to the token alone.`);
  const otherHost =
    url.origin === GITHUB
      ? 'Unset GITHUB_SERVER_URL, and set GITHUB_TOKEN.'
      : `If you trust this host, set GH_HOST=${url.host} and GH_ENTERPRISE_TOKEN.`;
  return { token, tokenAdvice: isHome ? 'Set GITHUB_TOKEN.' : otherHost };
}

function apiOf({ origin, hostname }: URL): string {
  const isCloud = origin === GITHUB || hostname.endsWith('.ghe.com');
  return isCloud ? `https://api.${hostname}` : `${origin}/api/v3`;
}

function webUrl(text: string, source: string): URL {
  const full = text.trim().replace(/^(?![a-z]+:\/\/)/i, 'https://');
  if (!URL.canParse(full)) throw new UserError(`${source} is not a URL. Write it as https://HOST/….`);
  const url = new URL(full);
  if (url.hostname === 'www.github.com') url.hostname = 'github.com';
  const isLoopback = ['127.0.0.1', 'localhost', '[::1]'].includes(url.hostname);
  if (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback)) return url;
  throw new UserError(`${source} must start with https://, so that no token or code travels in the clear.`);
}
