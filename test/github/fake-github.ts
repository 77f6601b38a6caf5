import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import type { TestContext } from 'node:test';
import { Sandbox } from '../support/sandbox.ts';

export const TOKEN = 'token-of-the-test';
const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };
const STATUSES = { A: 'added', M: 'modified', D: 'removed', R: 'renamed' };

export async function listen(t: TestContext, handler): Promise<string> {
  const server = createServer(handler).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** An Enterprise host as GitHub's REST docs describe it. Pull request 7 of octo/app is the branch `topic` of a real repository. */
export class FakeGitHub {
  origin = '';
  /** The repository on the server, with `topic` checked out. */
  readonly remote: Sandbox;
  /** Where the review runs: a repository that has none of the commits. */
  readonly local: Sandbox;
  readonly requests = [];
  readonly reviews = [];
  readonly comments = [];
  /** Laid over the pull request's own fields. */
  pull = {};
  /** Who owns the token. An app's token is refused at /user. */
  self = BOT;
  pageSize = 100;
  editFiles = (files) => files;
  /** May answer in the server's place. */
  intercept = (_request) => undefined;

  static async start(t: TestContext, main: Record<string, string | Buffer> = {}): Promise<FakeGitHub> {
    const github = new FakeGitHub(t, main);
    github.origin = await listen(t, (request, response) => github.#serve(request, response));
    return github;
  }

  constructor(t: TestContext, main: Record<string, string | Buffer>) {
    this.local = new Sandbox(t);
    this.remote = new Sandbox(t);
    this.remote.commit({ 'README.md': 'An app.\n', ...main });
    this.remote.git('checkout', '-q', '-b', 'topic');
  }

  get link(): string {
    return `${this.origin}/octo/app/pull/7`;
  }

  get writes(): string[] {
    return this.requests.filter(({ method }) => method !== 'GET').map(({ method, path }) => `${method} ${path}`);
  }

  review(args: string[] = [], { from = this.local, env = {} } = {}) {
    return from.review(['--pr', this.link, ...args], this.runOptions(env));
  }

  runOptions(env = {}) {
    return { env: { GITHUB_SERVER_URL: this.origin, GITHUB_TOKEN: TOKEN, ...env } };
  }

  async #serve(incoming, response): Promise<void> {
    const url = new URL(incoming.url, this.origin);
    const path = decodeURIComponent(url.pathname).replace(/^\/api\/v3(\/repos\/octo\/app\/)?/, '');
    const request = { method: incoming.method, path, url, headers: incoming.headers };
    request.body = JSON.parse((await text(incoming)) || '{}');
    this.requests.push(request);
    const { status = 200, headers = {}, body = {} } = this.intercept(request) ?? this.#route(request);
    response.writeHead(status, headers).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }

  #route({ method, path, url, headers, body }) {
    const [, id] = /^pulls\/(?:7\/reviews|comments)\/(\d+)/.exec(path) ?? [];
    const edit = (posts, fields) => ({ body: Object.assign(posts[id], fields) });
    if (method !== 'GET' && headers.authorization !== `Bearer ${TOKEN}`) return { status: 401 };
    if (path.startsWith('contents/'))
      return this.#contents(path.slice('contents/'.length), url.searchParams.get('ref'));
    if (path.startsWith('compare/'))
      return { body: { merge_base_commit: { sha: this.#git('merge-base main topic') } } };
    const routes = {
      'GET /user': () => (this.self === BOT ? { status: 403 } : { body: this.self }),
      'GET pulls/7': () => ({ body: this.#pull() }),
      'GET pulls/7/files': () => this.#page(url, this.editFiles(this.#files())),
      'GET pulls/7/reviews': () => this.#page(url, this.reviews),
      'GET pulls/7/comments': () => this.#page(url, this.comments),
      'POST pulls/7/reviews': () => this.#createReview(body),
      [`PUT pulls/7/reviews/${id}`]: () => edit(this.reviews, { body: body.body }),
      [`PUT pulls/7/reviews/${id}/dismissals`]: () => edit(this.reviews, { state: 'DISMISSED' }),
      [`PATCH pulls/comments/${id}`]: () => edit(this.comments, { body: body.body }),
    };
    return routes[`${method} ${path}`]?.() ?? NOT_FOUND;
  }

  #git(command: string, ...more: string[]): string {
    return this.remote.git('--literal-pathspecs', ...command.split(' '), ...more);
  }

  #pull() {
    return {
      state: 'open',
      draft: false,
      user: { login: 'Mona', type: 'User' },
      head: { sha: this.#git('rev-parse topic') },
      base: { sha: this.#git('rev-parse main'), ref: 'main', repo: { default_branch: 'main' } },
      commits: Number(this.#git('rev-list --count main..topic')),
      changed_files: this.#names().length,
      ...this.pull,
    };
  }

  #names(): string[][] {
    const records = this.#git('diff --name-status -z main...topic').matchAll(/(R)\d+\0(.+?)\0(.+?)\0|(\w)\0(.+?)\0/gs);
    return Array.from(records, (record) => record.slice(1).filter(Boolean));
  }

  #files() {
    return this.#names().map(([letter, ...names]) => {
      const patch = /^@@.*/ms.exec(this.#git('diff main...topic --', ...names))?.[0];
      return {
        filename: names.at(-1),
        previous_filename: letter === 'R' ? names[0] : undefined,
        status: STATUSES[letter],
        additions: patch?.match(/^\+/gm)?.length ?? 0,
        deletions: patch?.match(/^-/gm)?.length ?? 0,
        patch,
      };
    });
  }

  #contents(path: string, ref: string | null) {
    try {
      const options = { cwd: this.remote.root, env: this.remote.env, stdio: 'pipe' };
      return { body: execFileSync('git', ['cat-file', 'blob', `${ref ?? 'main'}:${path}`], options) };
    } catch {
      return NOT_FOUND;
    }
  }

  #page(url: URL, items) {
    const size = Math.min(this.pageSize, Number(url.searchParams.get('per_page') ?? 30));
    const page = Number(url.searchParams.get('page') ?? 1);
    const link = (to: number, rel: string) =>
      `<${url.origin}${url.pathname}?per_page=${size}&page=${to}>; rel="${rel}"`;
    const links = [link(1, 'first'), ...(page * size < items.length ? [link(page + 1, 'next')] : [])];
    return { headers: { link: links.join(', ') }, body: items.slice((page - 1) * size, page * size) };
  }

  #createReview({ body, event, commit_id, comments = [] }) {
    const files = comments.length > 0 ? this.editFiles(this.#files()) : [];
    const isInDiff = ({ path, line, start_line = line }) =>
      [...(files.find((file) => file.filename === path)?.patch ?? '').matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].some(
        ([, start, count = 1]) => start_line >= Number(start) && line < Number(start) + Number(count),
      );
    if (!comments.every(isInDiff) || !body || body.length > 65_536) {
      return { status: 422, body: { message: 'Unprocessable Entity', errors: ['Line could not be resolved'] } };
    }
    const state = event === 'APPROVE' ? 'APPROVED' : 'COMMENTED';
    this.reviews.push({ id: this.reviews.length, user: this.self, body, state, commit_id });
    for (const comment of comments) this.comments.push({ id: this.comments.length, user: this.self, ...comment });
    return { body: this.reviews.at(-1) };
  }
}
