import type { Layer, Usage } from '../review/types.ts';
import { estimateTokens } from '../text/tokens.ts';
import { isFault, ModelError, outOfTime, overflow } from './model-error.ts';
import type { Speed } from './speed.ts';
import type { ChatRequest, Model, Odds, Reply } from './types.ts';

const BAD_REPLIES_IN_A_ROW = 3;

/** One review's use of a model: it keeps the deadline, counts tokens, and ends for good on a fatal fault. */
export class Session {
  /** What this model or server turned out not to do. */
  readonly lacks: Set<'tools' | 'format' | 'chat-odds' | 'predictions' | 'short-answers'> = new Set();
  /** Why nothing more can be asked. */
  ending: ModelError | undefined;
  hasPredicted = false;
  #badReplies = 0;
  #loading: Promise<void> | undefined;

  constructor(
    readonly model: Model,
    readonly speed: Speed,
    readonly usage: Usage,
    readonly deadline: number,
  ) {
    if (!model.info.hasTools) this.lacks.add('tools');
  }

  get remainingMs(): number {
    return this.deadline - performance.now();
  }

  /** The tokens that a prompt leaves free in the model's context. */
  roomAfter(request: ChatRequest): number {
    return this.model.info.contextTokens - estimateTokens(promptOf(request)) - request.maxTokens;
  }

  estimateMs(request: ChatRequest, outputTokens: number): number {
    return this.speed.estimateMs(promptOf(request), outputTokens);
  }

  /** As if the server had none of the prompt cached. */
  coldEstimateMs(request: ChatRequest): number {
    return promptOf(request).length * this.speed.of('msPerCharacterRead');
  }

  /** Loads a cold model first, so that no layer's time or speed is charged with it. */
  load(): Promise<void> {
    this.#loading ??= this.#guard(Infinity, async (signal) => {
      if (this.model.info.isLoaded) return;
      await this.model.load(signal).catch((error: unknown) => {
        if (isFault(error, 'timeout')) throw new ModelError('cold', 'the model took too long to load');
        // Any other fault will show again, better named, in the first real request.
      });
      this.model.info.isLoaded = true;
    });
    return this.#loading;
  }

  async chat(request: ChatRequest): Promise<Reply> {
    if (this.roomAfter(request) < 0) throw overflow();
    return this.#send('agent', promptOf(request), Infinity, (signal) => this.model.chat(request, signal));
  }

  async predict(text: string, limitMs: number): Promise<Odds | undefined> {
    const [odds] = (await this.#send('slips', text, limitMs, (signal) => this.model.predict(text, signal))).odds;
    this.hasPredicted ||= odds !== undefined;
    this.noteReply();
    return odds;
  }

  /** Only the caller can tell whether a reply was of use. Throws at the third bad one in a row. */
  noteReply(fault?: ModelError): void {
    this.#badReplies = fault ? this.#badReplies + 1 : 0;
    if (!fault || this.#badReplies < BAD_REPLIES_IN_A_ROW) return;
    this.ending = new ModelError('broken', `three bad replies in a row; last, ${fault.message}`, fault.remedy);
    throw this.ending;
  }

  async #send(layer: Layer, prompt: string, limitMs: number, run: (s: AbortSignal) => Promise<Reply>): Promise<Reply> {
    await this.load();
    const startedAt = performance.now();
    const { usage } = this;
    try {
      const reply = await this.#guard(limitMs, (signal) => {
        usage.modelCalls++;
        return run(signal);
      });
      this.speed.record(prompt, reply, performance.now() - startedAt);
      usage.inputTokens += reply.inputTokens;
      usage.outputTokens += reply.outputTokens;
      usage.byLayer[layer].tokens += reply.inputTokens + reply.outputTokens;
      return reply;
    } finally {
      usage.byLayer[layer].ms += performance.now() - startedAt;
    }
  }

  async #guard<T>(limitMs: number, run: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (this.ending) throw this.ending;
    const leftMs = this.remainingMs;
    const allowedMs = Math.floor(Math.min(limitMs, leftMs));
    if (allowedMs <= 0) throw outOfTime();
    try {
      return await run(AbortSignal.timeout(allowedMs));
    } catch (error) {
      // A layer that outruns its own share of the time leaves the rest to the others.
      const isOwnLimit = isFault(error, 'timeout') && limitMs < leftMs;
      if (error instanceof ModelError && error.endsRun && !isOwnLimit) this.ending = error;
      throw error;
    }
  }
}

function promptOf({ tools, messages }: ChatRequest): string {
  const calls = (message: (typeof messages)[number]): string =>
    message.role === 'assistant' && message.toolCalls ? JSON.stringify(message.toolCalls) : '';
  return [JSON.stringify(tools ?? ''), ...messages.map((message) => message.content + calls(message))].join('\n');
}
