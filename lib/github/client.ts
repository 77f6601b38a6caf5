import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../errors.ts';
import type { Progress } from '../review/context.ts';
import { decode } from '../text/decode.ts';
import { seconds } from '../text/words.ts';
import type { PullAddress } from './address.ts';
import { type Reply, refusal, retryDelayMs } from './refusal.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH';

const ATTEMPTS = 3;
const REDIRECTS = 5;
const SILENCE_MS = 30_000;
/** GitHub asks for requests one at a time, and for a second between those that write. */
const WRITE_PAUSE_MS = 1000;

/** GitHub's REST API. A path that starts with `/` is taken from the API's root, any other from the repository. */
export class GitHub {
  readonly address: PullAddress;
  readonly #progress: Progress;
  #nextWriteAt = 0;

  constructor(address: PullAddress, progress: Progress) {
    this.address = address;
    this.#progress = progress;
  }

  async get<T>(path: string): Promise<T> {
    return this.#json(await this.#request('GET', this.#url(path)));
  }

  /** Every page of a list. */
  async list<T>(path: string): Promise<T[]> {
    const items: T[] = [];
    const visited = new Set<string>();
    let url: string | undefined = this.#url(`${path}?per_page=100`);
    while (url && !visited.has(url)) {
      visited.add(url);
      const reply: Reply = await this.#request('GET', url);
      items.push(...this.#json<T[]>(reply));
      url = /<([^>]+)>;\s*rel="next"/.exec(reply.headers.get('link') ?? '')?.[1];
    }
    return items;
  }

  /** A file's text; without `commit`, on the default branch. */
  async file(path: string, commit?: string): Promise<string> {
    const target = `contents/${path.split('/').map(encodeURIComponent).join('/')}${commit ? `?ref=${commit}` : ''}`;
    return (await this.#request('GET', this.#url(target), undefined, 'application/vnd.github.raw+json')).text;
  }

  async write(method: Exclude<Method, 'GET'>, path: string, body: object): Promise<void> {
    await sleep(Math.max(0, this.#nextWriteAt - performance.now()));
    try {
      await this.#request(method, this.#url(path), body);
    } finally {
      this.#nextWriteAt = performance.now() + WRITE_PAUSE_MS;
    }
  }

  #url(path: string): string {
    const { api, repository } = this.address;
    return path.startsWith('/') ? api + path : `${api}/repos/${repository}/${path}`;
  }

  async #request(
    method: Method,
    url: string,
    body?: object,
    accept = 'application/vnd.github+json',
    hops = 0,
  ): Promise<Reply> {
    if (!url.startsWith(`${new URL(this.address.api).origin}/`)) {
      throw new UserError(`${this.address.api} points to another host. Check GITHUB_API_URL.`);
    }
    for (let attempt = 1; ; attempt++) {
      const reply = await this.#exchange(method, url, body, accept);
      if (reply.status < 300) return reply;
      const location = reply.status < 400 && hops < REDIRECTS && reply.headers.get('location');
      if (location) return this.#request(method, new URL(location, url).href, body, accept, hops + 1);
      const delay = retryDelayMs(reply, attempt, method === 'GET');
      if (delay === undefined || attempt === ATTEMPTS) throw refusal(reply, `${method} ${url}`, this.address);
      this.#progress.update(`GitHub answered ${reply.status}; trying again in ${seconds(delay)}`);
      await sleep(delay);
    }
  }

  async #exchange(method: Method, url: string, body: object | undefined, accept: string): Promise<Reply> {
    const { token, api } = this.address;
    const headers = {
      accept,
      'user-agent': 'ocr-hooks',
      'x-github-api-version': '2022-11-28',
      ...(body ? { 'content-type': 'application/json' } : {}),
      // fetch drops this header if a redirect leads to another host.
      ...(token ? { authorization: `Bearer ${token}` } : {}),
    };
    try {
      const signal = AbortSignal.timeout(SILENCE_MS);
      // On a 301 or 302, fetch would turn a POST into a GET, whose success would pass for the write's.
      const redirect = method === 'GET' ? 'follow' : 'manual';
      const response = await fetch(url, { method, headers, body: JSON.stringify(body), redirect, signal });
      const text = decode(new Uint8Array(await response.arrayBuffer()));
      return { status: response.status, headers: response.headers, text };
    } catch (error) {
      const cause = messageOf((error as Error).cause ?? error);
      throw new UserError(`Cannot reach ${api}: ${cause}. Check the URL and the network.`);
    }
  }

  #json<T>({ text }: Reply): T {
    try {
      return JSON.parse(text);
    } catch {
      throw new UserError(`${this.address.api} did not answer as GitHub's API does. Check the URL and any proxy.`);
    }
  }
}
