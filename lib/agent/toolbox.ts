import type * as z from 'zod/mini';
import { UserError } from '../errors.ts';
import type { ToolCall, ToolSchema } from '../model/types.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { digestOf } from '../text/digest.ts';
import { type Anchor, anchorQuote } from './anchor.ts';
import { PROMPTS } from './prompts.ts';
import { READING_TOOLS } from './tools/index.ts';
import { type Claim, CODE_COMMENT, parseClaims, TASK_DONE } from './tools/reporting.ts';
import { schemaOf, type Tool, type ToolContext } from './tools/tool.ts';

/** A tool's answer that a review rests on. The review holds for as long as the answer does. */
export interface Reading {
  call: ToolCall;
  digest: string;
}

export interface Answer {
  text: string;
  /** The call named no tool, or its arguments did not fit. */
  isInvalid?: boolean;
  /** It only said again what was said, or was dropped. */
  isIdle?: boolean;
}

/** Answers the calls about one unit, and keeps what was read and claimed. */
export class Toolbox {
  readonly anchored: { claim: Claim; anchor: Anchor }[] = [];
  readonly readings: Reading[] = [];
  /** Claims whose quote was not found, and that were not made again with a better one. */
  readonly strays: Claim[] = [];
  #mayRelocate = true;
  #awaited: Claim | undefined;

  constructor(
    readonly tools: Tool[],
    readonly context: ToolContext,
  ) {}

  get schemas(): ToolSchema[] {
    return [CODE_COMMENT, TASK_DONE, ...this.tools].map(schemaOf);
  }

  /** The model has just been asked to quote again. */
  get awaitsQuote(): boolean {
    return this.#awaited !== undefined;
  }

  async answer(call: ToolCall): Promise<Answer> {
    if (call.name === TASK_DONE.name) return { text: PROMPTS.noted };
    if (call.name === CODE_COMMENT.name) return this.#comment(call);
    const tool = this.tools.find(({ name }) => name === call.name);
    if (!tool) return { text: `There is no such tool. ${PROMPTS.nudge}`, isInvalid: true };
    const answer = await read(tool, call, this.context);
    if (!answer.isInvalid && !tool.isLeftOutOfCache) this.readings.push({ call, digest: digestOf(answer.text) });
    return answer;
  }

  async #comment(call: ToolCall): Promise<Answer> {
    const claims = parseClaims(call.arguments);
    if (!claims.success) return misfit(claims.error);
    let text: string = PROMPTS.noted;
    const anchoredBefore = this.anchored.length;
    for (const claim of claims.data) {
      const anchor = await anchorQuote(claim.existing_code, this.context.unit);
      if (!anchor) text = this.#stray(claim);
      else {
        if (this.#awaited && text === PROMPTS.noted) this.#withdrawAwaited();
        if (!this.anchored.some((known) => isSame(known, { claim, anchor }))) this.anchored.push({ claim, anchor });
      }
    }
    return { text, isIdle: this.anchored.length === anchoredBefore && text !== PROMPTS.notFound };
  }

  #stray(claim: Claim): string {
    this.strays.push(claim);
    this.#awaited = this.#mayRelocate ? claim : undefined;
    this.#mayRelocate = false;
    return this.#awaited ? PROMPTS.notFound : PROMPTS.outside;
  }

  #withdrawAwaited(): void {
    const index = this.strays.findIndex(({ content }) => content === this.#awaited?.content);
    this.strays.splice(index, 1);
    this.#awaited = undefined;
  }
}

export async function stillHold(readings: Reading[], context: ToolContext): Promise<boolean> {
  for (const { call, digest } of readings) {
    const tool = READING_TOOLS.find(({ name }) => name === call.name);
    if (!tool || digestOf((await read(tool, call, context)).text) !== digest) return false;
  }
  return true;
}

async function read(tool: Tool, call: ToolCall, context: ToolContext): Promise<Answer> {
  const values = tool.parameters.safeParse(withoutNulls(call.arguments));
  if (!values.success) return misfit(values.error);
  try {
    return { text: await maskSecrets(await tool.run(values.data as never, context)) };
  } catch (error) {
    // What the model asks for may be something that git refuses; that ends no review.
    if (!(error instanceof UserError)) throw error;
    return { text: `The tool failed: ${error.message}` };
  }
}

/** Models write null for an argument that they leave out. */
function withoutNulls(values: unknown): object {
  return Object.fromEntries(Object.entries(Object(values)).filter(([, value]) => value !== null));
}

function misfit({ issues }: z.core.$ZodError): Answer {
  const names = new Set(issues.map(({ path }) => path.findLast((part) => typeof part === 'string')));
  return { text: `Missing or wrong: ${[...names].join(', ') || 'the arguments'}. Call it again.`, isInvalid: true };
}

function isSame(a: Toolbox['anchored'][number], b: Toolbox['anchored'][number]): boolean {
  return a.anchor.startLine === b.anchor.startLine && a.claim.severity === b.claim.severity;
}
