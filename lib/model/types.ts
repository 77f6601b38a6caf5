export interface ToolCall {
  id: string;
  name: string;
  arguments: unknown;
}

export type Message =
  | { role: 'system' | 'user'; content: string }
  | { role: 'assistant'; content: string; toolCalls?: ToolCall[] }
  | { role: 'tool'; content: string; call: ToolCall };

export interface ToolSchema {
  name: string;
  description: string;
  parameters: object;
}

export interface ChatRequest {
  messages: Message[];
  maxTokens: number;
  tools?: ToolSchema[];
  /** A JSON Schema that constrains the reply. It cannot be combined with tools. */
  format?: object;
  withOdds?: boolean;
}

/** The likeliest tokens at one position, with their natural log probabilities, likeliest first. */
export type Odds = { token: string; logprob: number }[];

export interface Reply {
  text: string;
  toolCalls: ToolCall[];
  /** It reached `maxTokens`. */
  isCutOff: boolean;
  /** One entry for each token of the reply; empty where the server gives no probabilities. */
  odds: Odds[];
  inputTokens: number;
  outputTokens: number;
  /** By the server's own clock, where it has one. */
  readMs?: number;
  writeMs?: number;
}

export interface ModelInfo {
  name: string;
  digest: string;
  server: string;
  sizeBytes?: number;
  hasTools: boolean;
  contextTokens: number;
  isLoaded: boolean;
}

/** A server that is known to have the model. Every failure is a ModelError. */
export interface Model {
  info: ModelInfo;
  load(signal: AbortSignal): Promise<void>;
  chat(request: ChatRequest, signal: AbortSignal): Promise<Reply>;
  /** The odds of the token that follows plain text, with no chat template. */
  predict(text: string, signal: AbortSignal): Promise<Reply>;
}

export const SAMPLING = { temperature: 0, seed: 1 } as const;

/** The most that Ollama gives. */
export const TOP_ODDS = 20;
