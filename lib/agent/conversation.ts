import { isFault } from '../model/model-error.ts';
import type { Session } from '../model/session.ts';
import type { ChatRequest, Message, Reply, ToolCall, ToolSchema } from '../model/types.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { PROMPTS } from './prompts.ts';
import { callsInText } from './text-calls.ts';

const STEP_TOKENS = 500;
export const PLAN_TOKENS = 150;

/** One unit's messages, sent with native tools where the model has them, and as plain JSON where it has not. */
export class Conversation {
  readonly #messages: Message[];

  constructor(
    readonly session: Session,
    readonly tools: ToolSchema[],
    task: string,
  ) {
    this.#messages = [{ role: 'user', content: task }];
  }

  add(message: Message): void {
    this.#messages.push(message);
  }

  request(isPlan = false): ChatRequest {
    const maxTokens = isPlan ? PLAN_TOKENS : STEP_TOKENS;
    const { lacks } = this.session;
    if (!lacks.has('tools')) {
      const messages: Message[] = [{ role: 'system', content: PROMPTS.system }, ...this.#messages];
      return { messages, maxTokens, tools: this.tools };
    }
    const system = [PROMPTS.system, PROMPTS.textCalls, ...this.tools.map(signatureOf)].join('\n');
    return {
      messages: [{ role: 'system', content: system }, ...asPlainTurns(this.#messages)],
      maxTokens,
      format: isPlan || lacks.has('format') ? undefined : { anyOf: this.tools.map(callSchemaOf) },
    };
  }

  /** Steps down from tools to constrained JSON to free text, as the server refuses each. */
  async next(isPlan = false): Promise<Reply> {
    const request = this.request(isPlan);
    try {
      const reply = await this.session.chat(request);
      return await withoutSecrets(reply.toolCalls.length > 0 ? reply : withWrittenCalls(reply));
    } catch (error) {
      if (!isFault(error, 'unsupported') || !(request.tools || request.format)) throw error;
      this.session.lacks.add(request.tools ? 'tools' : 'format');
      return this.next(isPlan);
    }
  }
}

function withWrittenCalls(reply: Reply): Reply {
  const toolCalls = callsInText(reply.text);
  return toolCalls.length > 0 ? { ...reply, text: '', toolCalls } : reply;
}

/** A model is shown no secret, but what it writes is stored, so that is not taken on trust. */
async function withoutSecrets<T>(value: T): Promise<T> {
  if (typeof value === 'string') return (await maskSecrets(value)) as T;
  if (Array.isArray(value)) return (await Promise.all(value.map(withoutSecrets))) as T;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(async ([key, field]) => [key, await withoutSecrets(field)]);
  return Object.fromEntries(await Promise.all(entries));
}

export function writtenCall({ name, arguments: values }: ToolCall): string {
  return JSON.stringify({ name, arguments: values });
}

interface Parameters {
  properties?: Record<string, { type?: string; enum?: string[]; description?: string }>;
  required?: string[];
}

function signatureOf({ name, description, parameters }: ToolSchema): string {
  const { properties = {}, required = [] } = parameters as Parameters;
  const fields = Object.entries(properties).map(([key, field]) => {
    const type = field.enum?.join('|') ?? field.type;
    return `${key}${required.includes(key) ? '' : '?'}: ${type}${field.description ? ` (${field.description})` : ''}`;
  });
  return `${name}(${fields.join(', ')}): ${description}`;
}

function callSchemaOf({ name, parameters }: ToolSchema): object {
  return {
    type: 'object',
    properties: { name: { const: name }, arguments: { ...parameters, additionalProperties: false } },
    required: ['name', 'arguments'],
  };
}

/** Some chat templates know only user and assistant, and want them in turn. */
function asPlainTurns(messages: Message[]): Message[] {
  const turns: { role: 'user' | 'assistant'; content: string }[] = [];
  for (const message of messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const calls = message.role === 'assistant' ? message.toolCalls : undefined;
    const content = calls?.map(writtenCall).join('\n') ?? message.content;
    const last = turns.at(-1);
    if (last?.role === role) last.content += `\n\n${content}`;
    else turns.push({ role, content });
  }
  return turns;
}
