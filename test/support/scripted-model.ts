import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { TestContext } from 'node:test';

export interface Request {
  path: string;
  headers: Record<string, unknown>;
  // biome-ignore lint/suspicious/noExplicitAny: tests look into whatever was sent
  body: any;
  /** All messages' text, or the raw prompt. */
  text: string;
  /** The last message's text. */
  last: string;
}

export interface Call {
  name: string;
  arguments: object;
}

/** `odds` gives the first token's probabilities. `raw` takes the response over. */
export interface Answer {
  text?: string;
  calls?: Call[];
  odds?: Record<string, number>;
  delayMs?: number;
  /** Laid over Ollama's reply. */
  fields?: object;
  raw?: (response: ServerResponse) => void;
}

type Script = (request: Request) => Answer | Promise<Answer>;

export interface Behaviour {
  /** A step of the agent. By default it finds nothing. */
  agent?: Script;
  /** A yes-or-no question. By default it agrees. */
  question?: Script;
  /** Any other chat. */
  chat?: Script;
  /** The slip check. By default no token stands out. */
  predict?: Script;
  load?: Script;
  pull?: Script;
  /** Replaces the replies of routes that describe the server. */
  routes?: Record<string, object>;
  capabilities?: string[];
}

export const DIGEST = 'a1b2c3d4e5f6'.padEnd(64, '0');
export const DONE: Answer = calling('task_done');
export const YES: Answer = sure(0.99);
export const NO: Answer = sure(0.01);
export const SILENCE: Answer = { raw() {} };

export function calling(name: string, values: object = {}): Answer {
  return { calls: [{ name, arguments: values }] };
}

export function commenting(code: string, fields: object = {}): Answer {
  return calling('code_comment', { existing_code: code, content: 'This is wrong.', severity: 'critical', ...fields });
}

export function sure(yes: number): Answer {
  return { text: yes >= 0.5 ? 'Yes' : 'No', odds: { Yes: yes, No: 1 - yes } };
}

export function failing(status: number, body: string | object): Answer {
  return { raw: (response) => response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body)) };
}

/** Gives the answers in turn within each conversation, then ends it. */
export function inTurn(...answers: Answer[]): Script {
  return ({ body }) => answers[body.messages.filter((m: { role: string }) => m.role === 'assistant').length] ?? DONE;
}

/** Speaks Ollama's API and OpenAI's on a free loopback port, with a model named `scripted`. */
export async function scriptedModel(t: TestContext, behaviour: Behaviour = {}) {
  const requests: Request[] = [];
  const models = [{ name: 'scripted:latest', digest: DIGEST, size: 2_000_000_000 }];
  const routes: Record<string, object> = {
    '/api/tags': { models },
    '/api/ps': { models },
    '/api/version': { version: '0.24.0' },
    '/api/show': { capabilities: behaviour.capabilities ?? ['completion', 'tools'], model_info: {} },
    '/v1/models': { data: [{ id: 'scripted' }] },
    ...behaviour.routes,
  };
  const defaults = { agent: DONE, question: YES, chat: { text: 'Noted.' }, predict: { odds: { '§': 0.1 } }, load: {} };

  const server = createServer(async (incoming, response) => {
    const path = incoming.url ?? '';
    const body: Request['body'] = incoming.method === 'POST' ? await json(incoming).catch(() => ({})) : {};
    if (routes[path]) return void response.end(JSON.stringify(routes[path]));
    if (!/chat|generate|completions|pull/.test(path)) return void response.writeHead(404).end('404 page not found');
    const texts: string[] = body.messages?.map((message: { content: string }) => message.content) ?? [body.prompt];
    const request = { path, headers: incoming.headers, body, text: texts.join('\n'), last: texts.at(-1) ?? '' };
    requests.push(request);
    const answer: Answer = (await behaviour[kindOf(request)]?.(request)) ?? defaults[kindOf(request)];
    if (answer.delayMs) await new Promise((done) => setTimeout(done, answer.delayMs).unref());
    if (answer.raw) answer.raw(response);
    else response.end(JSON.stringify(path.startsWith('/v1') ? asOpenAi(answer) : asOllama(answer)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${(server.address() as { port: number }).port}`,
    requests,
    of: (kind: ReturnType<typeof kindOf>) => requests.filter((request) => kindOf(request) === kind),
  };
}

function kindOf({ path, body, text, last }: Request): 'agent' | 'question' | 'chat' | 'predict' | 'load' | 'pull' {
  if (path === '/api/pull') return 'pull';
  if (!body.messages) return body.prompt ? 'predict' : 'load';
  if (body.tools || text.includes('task_done')) return 'agent';
  return /yes or no\.$/i.test(last) ? 'question' : 'chat';
}

function logprobsOf({ odds }: Answer) {
  const top = Object.entries(odds ?? {}).map(([token, chance]) => ({ token, logprob: Math.log(chance) }));
  top.sort((a, b) => b.logprob - a.logprob);
  return odds && [{ ...top[0], top_logprobs: top }];
}

function asOllama(answer: Answer) {
  const tool_calls = answer.calls?.map((call) => ({ function: call }));
  return {
    message: { role: 'assistant', content: answer.text ?? '', tool_calls },
    done: true,
    done_reason: 'stop',
    logprobs: logprobsOf(answer),
    prompt_eval_count: 100,
    eval_count: 10,
    ...answer.fields,
  };
}

function asOpenAi(answer: Answer) {
  const tool_calls = answer.calls?.map((call, index) => ({
    id: `id${index}`,
    function: { name: call.name, arguments: JSON.stringify(call.arguments) },
  }));
  const message = { content: answer.text ?? null, tool_calls };
  return {
    choices: [{ finish_reason: 'stop', message, logprobs: answer.odds && { content: logprobsOf(answer) } }],
    usage: { prompt_tokens: 100, completion_tokens: 10 },
  };
}
