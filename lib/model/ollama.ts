import { type Logprob, Ollama, type Message as OllamaMessage, type Tool } from 'ollama';
import type { ModelSettings } from '../config/types.ts';
import { defuse, defuseMessages } from './control-tokens.ts';
import { serverRoot } from './endpoint.ts';
import { directFetch, exchange } from './http.ts';
import { badReply } from './model-error.ts';
import { identifyOllamaModel } from './ollama-identity.ts';
import { type Message, type Model, type Reply, SAMPLING, TOP_ODDS } from './types.ts';

interface Ending {
  done: boolean;
  done_reason: string;
  logprobs?: Logprob[];
  prompt_eval_count?: number;
  prompt_eval_duration?: number;
  eval_count?: number;
  eval_duration?: number;
}

const WITH_ODDS = { logprobs: true, top_logprobs: TOP_ODDS };

/** The client's own abort() does nothing before the first token, so each request gets a fetch with the signal. */
export function ollamaClient(endpoint: URL, settings: ModelSettings, signal: AbortSignal): Ollama {
  return new Ollama({ host: serverRoot(endpoint), fetch: directFetch({ signal, apiKey: settings.api_key }) });
}

export async function connectOllama(endpoint: URL, settings: ModelSettings, signal: AbortSignal): Promise<Model> {
  const { info, requestName } = await identifyOllamaModel(endpoint, settings, signal);
  const call = <T>(limit: AbortSignal, run: (client: Ollama) => Promise<T>): Promise<T> =>
    exchange(limit, () => run(ollamaClient(endpoint, settings, limit)));
  // Another num_ctx or shift would reload the model. Without `truncate`, Ollama drops what does not fit, silently.
  const common = (maxTokens: number) => ({
    model: requestName,
    stream: false as const,
    truncate: false,
    shift: false,
    keep_alive: settings.keep_alive,
    options: {
      ...SAMPLING,
      repeat_penalty: 1,
      presence_penalty: 0,
      num_ctx: info.contextTokens,
      num_predict: maxTokens,
    },
  });

  return {
    info,
    load: (limit) => call(limit, async (client) => void (await client.generate({ ...common(1), prompt: '' }))),
    chat: ({ messages, maxTokens, tools, format, withOdds }, limit) =>
      call(limit, async (client) => {
        const response = await client.chat({
          ...common(maxTokens),
          ...(withOdds && WITH_ODDS),
          think: false,
          messages: defuseMessages(messages).map(toOllamaMessage),
          tools: tools?.map((tool) => ({ type: 'function', function: tool }) as Tool),
          format,
        });
        const reply = toReply(response);
        const calls = response.message.tool_calls ?? [];
        const toolCalls = calls.map((toolCall, index) => ({ id: `call_${index}`, ...toolCall.function }));
        return { ...reply, text: response.message.content ?? '', toolCalls };
      }),
    predict: (text, limit) =>
      call(limit, async (client) =>
        toReply(await client.generate({ ...common(1), ...WITH_ODDS, raw: true, prompt: defuse(text) })),
      ),
  };
}

function toOllamaMessage(message: Message): OllamaMessage {
  const { role, content } = message;
  if (message.role === 'tool') return { role, content, tool_name: message.call.name };
  if (message.role !== 'assistant') return { role, content };
  const calls = message.toolCalls?.map((call) => ({
    function: { name: call.name, arguments: Object(call.arguments) },
  }));
  return { role, content, tool_calls: calls };
}

function toReply(response: Ending): Reply {
  // Ollama ends a reply that repeats one token with status 200 and done: false.
  if (response.done !== true) throw badReply('the reply broke off');
  return {
    text: '',
    toolCalls: [],
    isCutOff: response.done_reason === 'length',
    odds: (response.logprobs ?? []).map((position) => position.top_logprobs ?? [position]),
    inputTokens: response.prompt_eval_count ?? 0,
    outputTokens: response.eval_count ?? 0,
    readMs: response.prompt_eval_duration && response.prompt_eval_duration / 1e6,
    writeMs: response.eval_duration && response.eval_duration / 1e6,
  };
}
