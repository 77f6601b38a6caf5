import { UserError } from '../errors.ts';
import { clip, oneLine, plural } from '../text/words.ts';
import type { PullAddress } from './address.ts';

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
}

/** GitHub turned down this one request; others may still work. */
export class Refusal extends UserError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const MINUTE_MS = 60_000;
const LONGEST_WAIT_MS = 2 * MINUTE_MS;

/** For `.catch`: these statuses mean "no", and anything else is still an error. */
export function undefinedOn(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof Refusal && statuses.includes(error.status)) return undefined;
    throw error;
  };
}

/** Undefined if the request should not be made again. A write that met a server error may have been carried out. */
export function retryDelayMs(reply: Reply, attempt: number, isRead: boolean): number | undefined {
  if (reply.status >= 500) return isRead ? attempt * 1000 : undefined;
  const wait = rateLimitMs(reply, attempt);
  return wait !== undefined && wait <= LONGEST_WAIT_MS ? wait : undefined;
}

/** The waits that GitHub's "Best practices for using the REST API" asks for, in its order. */
function rateLimitMs({ status, headers, text }: Reply, attempt: number): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = headers.get('retry-after') ?? '';
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter) * 1000;
  const reset = Number(headers.get('x-ratelimit-reset'));
  if (headers.get('x-ratelimit-remaining') === '0' && reset) return Math.max(0, reset * 1000 - Date.now()) + 1000;
  return status === 429 || /rate limit/i.test(text) ? MINUTE_MS * 2 ** (attempt - 1) : undefined;
}

export function refusal(reply: Reply, request: string, address: PullAddress): UserError {
  const wait = rateLimitMs(reply, 1);
  if (wait !== undefined) {
    const minutes = plural(Math.max(1, Math.ceil(wait / MINUTE_MS)), 'minute');
    const more = address.token ? '' : ` A token raises the limit. ${address.tokenAdvice}`;
    return new UserError(`GitHub's rate limit is used up. Try again in ${minutes}.${more}`);
  }
  const message = `GitHub answered ${reply.status} to ${request}${reasonIn(reply)}. ${remedy(reply, address)}`;
  return new Refusal(reply.status, message);
}

function reasonIn({ text }: Reply): string {
  try {
    const { message = '', errors } = JSON.parse(text);
    return `: ${clip(oneLine(`${message} ${JSON.stringify(errors) ?? ''}`), 300).replace(/\.$/, '')}`;
  } catch {
    return '';
  }
}

function remedy({ status, text }: Reply, { token, tokenAdvice }: PullAddress): string {
  if (status >= 500) return 'Try again later.';
  if (status === 422 && /approve/i.test(text)) {
    return "Use a token that is not the author's. A workflow's token also needs leave to approve, in Settings, Actions.";
  }
  if (status > 404 || status === 400) return 'Run the review again; the pull request may have changed.';
  if (!token) return `Check the URL. No token was sent, and a private repository needs one. ${tokenAdvice}`;
  if (status === 401) return 'The token is wrong or has expired.';
  return 'Check the URL. The token needs `contents: read`, and `pull-requests: write` to post.';
}
