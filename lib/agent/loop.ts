import { badReply, isFault, type ModelError } from '../model/model-error.ts';
import type { Reply, ToolCall } from '../model/types.ts';
import type { ReviewContext } from '../review/context.ts';
import type { StopReason, Transcript } from '../review/types.ts';
import { clip, oneLine } from '../text/words.ts';
import { type Conversation, writtenCall } from './conversation.ts';
import { PROMPTS } from './prompts.ts';
import type { Answer, Toolbox } from './toolbox.ts';
import { TASK_DONE } from './tools/reporting.ts';

const CALLS_IN_A_STEP = 8;
const IDLE_STEPS = 2;
const CHARACTERS_IN_A_TOKEN = 3;

/** Lets the model read and report on one unit until it is done or meets a bound. */
export class AgentLoop {
  readonly steps: Transcript['steps'] = [];
  /** Each call of a reading tool with its result, for the confirmation to see too. */
  readonly shown: string[] = [];
  readonly #made = new Set<string>();
  #tokens = 0;
  #idleSteps = 0;
  #badReplies = 0;

  constructor(
    readonly conversation: Conversation,
    readonly toolbox: Toolbox,
    readonly review: ReviewContext,
  ) {}

  /** Throws a ModelError if the run is over; what was claimed until then stays in the toolbox. */
  async run(withPlan: boolean): Promise<StopReason> {
    const { max_steps: maxSteps, max_tokens: maxTokens } = this.review.config.review;
    const { conversation } = this;
    if (withPlan) this.#say(PROMPTS.plan);
    for (let step = 1; step <= maxSteps; step++) {
      if (this.#tokens >= maxTokens) return 'max-tokens';
      if (this.#mustConfirmNow()) return 'out-of-time';
      if (step === maxSteps && step > 1) this.#say(PROMPTS.lastStep);
      try {
        const isPlan = withPlan && step === 1;
        const stop = await this.#act(await conversation.next(isPlan), isPlan);
        if (stop) return stop;
      } catch (error) {
        if (isFault(error, 'overflow')) return 'context-full';
        if (!isFault(error, 'bad-reply', 'unsupported')) throw error;
        this.#recoverFrom(error);
      }
    }
    return 'max-steps';
  }

  /** A claim that there is no time left to confirm could not block. */
  #mustConfirmNow(): boolean {
    const { session } = this.conversation;
    return (
      this.toolbox.anchored.length > 0 && session.remainingMs < session.coldEstimateMs(this.conversation.request())
    );
  }

  async #act(reply: Reply, isPlan: boolean): Promise<StopReason | undefined> {
    this.#tokens += reply.inputTokens + reply.outputTokens;
    const calls = reply.toolCalls.slice(0, CALLS_IN_A_STEP);
    const text = [reply.text, ...calls.map(writtenCall)].filter(Boolean).join('\n');
    if (text) this.steps.push({ role: 'assistant', text });
    if (calls.length > 0) {
      this.conversation.add({ role: 'assistant', content: reply.text, toolCalls: calls });
      return this.#answerAll(calls, reply.isCutOff || reply.toolCalls.length > calls.length);
    }
    if (!text.trim()) throw badReply('the reply was empty');
    this.conversation.add({ role: 'assistant', content: text });
    if (!isPlan) throw badReply(reply.isCutOff ? 'the reply was cut off' : 'the model called no tool');
    this.#say(PROMPTS.afterPlan);
    return undefined;
  }

  async #answerAll(calls: ToolCall[], isCutOff: boolean): Promise<StopReason | undefined> {
    const wasAwaitingQuote = this.toolbox.awaitsQuote;
    const shownBefore = this.shown.length;
    const outcomes: string[] = [];
    for (const call of calls) outcomes.push(await this.#answer(call));
    if (outcomes.includes('invalid')) throw badReply('the model wrote a call that fits no tool');
    this.conversation.session.noteReply();
    this.#badReplies = 0;

    const done = calls.find(({ name }) => name === TASK_DONE.name);
    const hasNews = this.shown.length > shownBefore || (this.toolbox.awaitsQuote && !wasAwaitingQuote);
    if (done && !hasNews && !isCutOff) return /fail/i.test(Object(done.arguments).state ?? '') ? 'gave-up' : 'done';
    this.#idleSteps = outcomes.includes('new') ? 0 : this.#idleSteps + 1;
    return this.#idleSteps >= IDLE_STEPS ? 'repeating' : undefined;
  }

  async #answer(call: ToolCall): Promise<'new' | 'idle' | 'invalid'> {
    const { conversation, toolbox } = this;
    const startedAt = performance.now();
    const written = writtenCall(call);
    const isRepeated = this.#made.has(written);
    const answer: Answer = isRepeated ? { text: PROMPTS.repeated, isIdle: true } : await toolbox.answer(call);
    const text = this.#fitted(answer.text);
    const ms = Math.round(performance.now() - startedAt);
    conversation.add({ role: 'tool', content: text, call });
    this.steps.push({ role: 'tool', text, ms });
    this.review.progress.detail(`${call.name} ${clip(oneLine(JSON.stringify(call.arguments ?? {})), 160)} (${ms} ms)`);
    if (answer.isInvalid) return 'invalid';

    const { toolCalls } = conversation.session.usage;
    toolCalls[call.name] = (toolCalls[call.name] ?? 0) + 1;
    this.#made.add(written);
    if (!isRepeated && toolbox.tools.some(({ name }) => name === call.name)) this.shown.push(`${written}\n${text}`);
    return answer.isIdle ? 'idle' : 'new';
  }

  /** One result takes at most half of what is left of the context, and a third of what there is time to read. */
  #fitted(text: string): string {
    const { session } = this.conversation;
    const room = (session.roomAfter(this.conversation.request()) / 2) * CHARACTERS_IN_A_TOKEN;
    const readable = session.remainingMs / 3 / session.speed.of('msPerCharacterRead');
    const length = Math.floor(Math.max(300, Math.min(room, readable)));
    return text.length > length ? `${text.slice(0, length).replace(/\n.*$/, '')}\n… cut short. Ask for less.` : text;
  }

  /** The same prompt would get the same reply, so the first fault earns a reminder and the second another format. */
  #recoverFrom(fault: ModelError): void {
    const { session } = this.conversation;
    this.review.progress.detail(`bad reply: ${fault.message}`);
    session.noteReply(fault);
    if (++this.#badReplies > 1) session.lacks.add(session.lacks.has('tools') ? 'format' : 'tools');
    this.#say(PROMPTS.nudge);
  }

  #say(content: string): void {
    this.conversation.add({ role: 'user', content });
    this.steps.push({ role: 'user', text: content });
  }
}
