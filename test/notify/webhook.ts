import { EventEmitter, on } from 'node:events';
import { text } from 'node:stream/consumers';
import type { TestContext } from 'node:test';
import { listen } from '../github/fake-github.ts';

/** A loopback webhook. `answer` gives a status, a body and headers, or nothing to stay silent. */
export async function startWebhook(t: TestContext, answer = (_request) => [200, 'ok']) {
  const events = new EventEmitter();
  const arrivals = on(events, 'request');
  const received = [];
  const origin = await listen(t, async (incoming, response) => {
    const raw = await text(incoming);
    const query = new URL(incoming.url, origin).searchParams;
    const request = { raw, query, body: JSON.parse(raw), headers: incoming.headers, response };
    received.push(request);
    const [status, body, headers] = answer(request) ?? [];
    if (status) response.writeHead(status, headers).end(body);
    events.emit('request', request);
  });
  return { url: `${origin}/hook/private-part`, received, next: async () => (await arrivals.next()).value[0] };
}
