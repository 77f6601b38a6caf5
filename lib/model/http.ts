import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { text as readText } from 'node:stream/consumers';
import { messageOf } from '../errors.ts';
import { clip, oneLine } from '../text/words.ts';
import { badReply, ModelError, outOfTime, overflow } from './model-error.ts';

export interface Connection {
  signal: AbortSignal;
  apiKey?: string;
}

/**
 * A `fetch` on node:http. Node's own gives up on a slow model after 300 s, and may follow a redirect or a proxy
 * variable, either of which would take the code elsewhere.
 */
export function directFetch(connection: Connection): typeof fetch {
  return async (url, init) => {
    const response = await send(new URL(String(url)), init?.body?.toString(), connection);
    return new Response(Readable.toWeb(response) as ReadableStream);
  };
}

export async function requestJson<T>(url: string, body: object | undefined, connection: Connection): Promise<T> {
  return JSON.parse(await readText(await send(new URL(url), body && JSON.stringify(body), connection)));
}

/** Runs an exchange with the server, and turns whatever goes wrong in it into a ModelError. */
export async function exchange<T>(signal: AbortSignal, run: () => Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    if (signal.aborted) throw outOfTime();
    if (error instanceof ModelError) throw error;
    const isDropped = /aborted|socket hang up|ECONNRESET|EPIPE/.test(messageOf(error));
    throw badReply(isDropped ? 'the server dropped the connection' : "the reply is not a model server's");
  }
}

async function send(url: URL, body: string | undefined, { signal, apiKey }: Connection): Promise<IncomingMessage> {
  const start = url.protocol === 'https:' ? (await import('node:https')).request : httpRequest;
  const headers = { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const request = start(url, { method: body ? 'POST' : 'GET', headers, signal, agent: false });
  // A fault after the headers also reaches whoever reads the body.
  request.on('error', () => {}).end(body);
  const [response] = (await once(request, 'response').catch((error: NodeJS.ErrnoException) => {
    throw /^(ECONNRESET|EPIPE|HPE_)/.test(error.code ?? '') ? error : unreachable(url, error);
  })) as [IncomingMessage];
  if (response.statusCode === 200) return response;
  throw refusal(response.statusCode ?? 0, await readText(response));
}

function unreachable(url: URL, error: NodeJS.ErrnoException): ModelError {
  const cause = error.code === 'ECONNREFUSED' ? '' : ` (${error.code ?? error.message})`;
  return new ModelError(
    'unreachable',
    `no model server answers at ${url.origin}${cause}`,
    'Start it; for Ollama, `ocr-hooks doctor --fix` does that. To use the rules alone, set review.use_model to false.',
  );
}

function refusal(status: number, body: string): ModelError {
  const detail = errorText(body);
  const said = `the server answered ${status}${detail && `: ${clip(oneLine(detail), 160)}`}`;
  if (/context (length|size|window)|exceed_context|maximum context/i.test(detail)) return overflow();
  if (status === 401 || status === 403) return new ModelError('refused', said, 'Check OCR_HOOKS_API_KEY.');
  if (status === 429 || status === 503) return new ModelError('refused', said, 'Try again when it is less busy.');
  if (status === 404 && /model/i.test(detail)) return new ModelError('missing', said, 'Run `ocr-hooks doctor --fix`.');
  const lacksFeature = [400, 404, 405, 422, 501].includes(status) || /--jinja/.test(detail);
  return lacksFeature
    ? new ModelError('unsupported', said, 'Check model.endpoint and model.provider.')
    : badReply(said);
}

/** Ollama's error is a text, and OpenAI's an object. A proxy's HTML page is of no use to anyone. */
function errorText(body: string): string {
  try {
    const reply = JSON.parse(body);
    return String(reply.error?.message ?? reply.error ?? reply.message ?? '');
  } catch {
    return '';
  }
}
