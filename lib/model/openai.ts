import type { ModelSettings } from '../config/types.ts';
import { digestOf } from '../text/digest.ts';
import { defuse, defuseMessages } from './control-tokens.ts';
import { serverRoot } from './endpoint.ts';
import { exchange, requestJson } from './http.ts';
import { badReply } from './model-error.ts';
import { type Message, type Model, type Odds, type Reply, SAMPLING, TOP_ODDS, type ToolCall } from './types.ts';

interface Choice {
  finish_reason: string | null;
  message?: {
    content: string | null;
    reasoning_content?: string;
    tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  };
  /** `content` is the chat form, which llama.cpp also uses for completions; `top_logprobs` is vLLM's. */
  logprobs?: { content?: { top_logprobs: Odds }[]; top_logprobs?: Record<string, number>[] } | null;
}

interface Completion {
  choices: Choice[];
  usage?: { prompt_tokens: number; completion_tokens: number };
  /** Only llama.cpp gives these. */
  timings?: { prompt_ms: number; predicted_ms: number };
}

interface Listed {
  id: string;
  meta?: { size?: number };
}

export async function connectOpenAi(endpoint: URL, settings: ModelSettings, signal: AbortSignal): Promise<Model> {
  const send = <T>(route: string, body: object | undefined, limit: AbortSignal): Promise<T> =>
    requestJson(`${serverRoot(endpoint)}/v1/${route}`, body, { signal: limit, apiKey: settings.api_key });
  const complete = (route: string, body: object, limit: AbortSignal): Promise<Reply> =>
    exchange(limit, async () => toReply(await send(route, { model: settings.name, ...SAMPLING, ...body }, limit)));

  const listed = await exchange(signal, async () => {
    const models = (await send<{ data: Listed[] | null }>('models', undefined, signal)).data ?? [];
    // llama.cpp serves its one model under any name.
    return models.find((model) => model.id === settings.name) ?? (models.length === 1 ? models[0] : undefined);
  });

  return {
    info: {
      name: settings.name,
      // These servers tell no digest of the weights, so this is one of what they do tell.
      digest: digestOf(listed?.id ?? settings.name, listed?.meta),
      server: 'an OpenAI-compatible server',
      sizeBytes: listed?.meta?.size,
      hasTools: true,
      contextTokens: settings.context_tokens,
      isLoaded: true,
    },
    load: async () => {},
    chat: ({ messages, maxTokens, tools, format, withOdds }, limit) => {
      const body = {
        messages: defuseMessages(messages).map(toOpenAiMessage),
        max_tokens: maxTokens,
        tools: tools?.map((tool) => ({ type: 'function', function: tool })),
        response_format: format && { type: 'json_schema', json_schema: { name: 'reply', schema: format } },
        chat_template_kwargs: { enable_thinking: false },
        ...(withOdds && { logprobs: true, top_logprobs: TOP_ODDS }),
      };
      return complete('chat/completions', body, limit);
    },
    predict: (text, limit) =>
      complete('completions', { prompt: defuse(text), max_tokens: 1, logprobs: TOP_ODDS }, limit),
  };
}

function toOpenAiMessage(message: Message): object {
  const { role, content } = message;
  if (message.role === 'tool') return { role, content, tool_call_id: message.call.id };
  if (message.role !== 'assistant') return { role, content };
  const calls = message.toolCalls?.map(({ id, name, arguments: values }) => ({
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(values) },
  }));
  return { role, content, tool_calls: calls };
}

function toReply({ choices: [choice], usage, timings }: Completion): Reply {
  if (!choice) throw badReply('the reply was empty');
  const { message } = choice;
  const isCutOff = choice.finish_reason === 'length';
  return {
    // LM Studio can put a whole answer among the thoughts.
    text: message?.content || (isCutOff ? '' : message?.reasoning_content) || '',
    toolCalls: (message?.tool_calls ?? []).map(({ id, function: call }) => toToolCall(id, call.name, call.arguments)),
    isCutOff,
    odds: oddsOf(choice),
    inputTokens: usage?.prompt_tokens ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
    readMs: timings?.prompt_ms,
    writeMs: timings?.predicted_ms,
  };
}

function toToolCall(id: string, name: string, json: string): ToolCall {
  try {
    return { id, name, arguments: JSON.parse(json || '{}') };
  } catch {
    throw badReply('the model wrote a broken tool call');
  }
}

function oddsOf({ logprobs }: Choice): Odds[] {
  if (logprobs?.content) return logprobs.content.map((position) => position.top_logprobs);
  return (logprobs?.top_logprobs ?? []).map((position) =>
    Object.entries(position)
      .map(([token, logprob]) => ({ token, logprob }))
      .sort((a, b) => b.logprob - a.logprob),
  );
}
