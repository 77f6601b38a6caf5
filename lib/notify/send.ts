import { messageOf } from '../errors.ts';
import { clip, oneLine } from '../text/words.ts';
import type { Notice } from './notice.ts';
import { SERVICES } from './services.ts';
import { secretOf, type Target, urlOf } from './targets.ts';

const TIMEOUT_MS = 10_000;

/** Returns what went wrong, if anything did. */
export async function send(notice: Notice, target: Target): Promise<string | undefined> {
  const service = SERVICES[target.type];
  const url = urlOf(target);
  if (!url) return 'it has no address';
  const { body, query = {}, headers } = service.post(notice, secretOf(target));
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json; charset=utf-8', 'user-agent': 'ocr-hooks', ...headers },
      body,
      // The person agreed to this address, and to no other.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const reply = await response.text();
    if (response.ok && (!service.codeField || codeIn(reply, service.codeField) === 0)) return undefined;
    return `it answered ${response.status} ${clip(oneLine(withoutAddress(reply, url)), 200)}`.trim();
  } catch (error) {
    return withoutAddress(messageOf((error as Error).cause ?? error), url);
  }
}

function codeIn(reply: string, field: string): unknown {
  try {
    return JSON.parse(reply)[field];
  } catch {
    return undefined;
  }
}

/** An error page often repeats the path that was asked for, which holds the webhook's token. */
function withoutAddress(text: string, url: URL): string {
  const parts = [...url.pathname.split('/'), ...url.searchParams.values()].filter((part) => part.length >= 8);
  return parts.reduce((rest, part) => rest.replaceAll(part, '…'), text);
}
