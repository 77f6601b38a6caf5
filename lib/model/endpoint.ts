import { isIPv4, isIPv6 } from 'node:net';
import { UserError } from '../errors.ts';

const OLLAMA_PORT = '11434';

/** Reads an address as Ollama reads OLLAMA_HOST: the scheme, the host and the port may each be left out. */
export function parseEndpoint(given: string): URL {
  const text = given.trim().replace(/^["']|["']$/g, '');
  const hasScheme = text.includes('://');
  const address = isIPv6(text) ? `[${text}]` : text.replace(/^:/, '127.0.0.1:');
  const url = URL.parse(hasScheme ? text : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UserError(
      `"${given}" is no address of a model server. Set model.endpoint, OCR_HOOKS_ENDPOINT or OLLAMA_HOST to one like http://127.0.0.1:11434.`,
    );
  }
  if (!hasScheme && !/:\d+(\/|$)/.test(address)) url.port = OLLAMA_PORT;
  // A server listens on these, but Windows cannot connect to them.
  if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';
  if (url.hostname === '[::]') url.hostname = '[::1]';
  return url;
}

export function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'));
}

/** The address without the OpenAI API's `/v1`. */
export function serverRoot(endpoint: URL): string {
  return endpoint.href.replace(/(\/v1(\/chat\/completions)?)?\/*$/, '');
}
