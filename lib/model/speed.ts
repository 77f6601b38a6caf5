import { join } from 'node:path';
import { personalStateDir } from '../config/paths.ts';
import { readState, tryWriteState } from '../store/state-file.ts';
import { digestOf } from '../text/digest.ts';
import type { ModelInfo, Reply } from './types.ts';

type Measure = 'msPerCharacterRead' | 'msPerTokenWritten' | 'msPerProbe';
type Samples = Record<Measure, number[]>;

const KEPT_SAMPLES = 9;
/** One slow day must not keep the model idle for good. */
const SHELF_LIFE_MS = 7 * 24 * 60 * 60 * 1000;
const LONG_READ_CHARACTERS = 200;
const PROBE_CHARACTERS = 40;
const SHORT_REPLY_TOKENS = 30;

/** How fast one model is on one server, as the median of its latest requests. What is unknown counts as instant. */
export class Speed {
  readonly #file: string;
  readonly #samples: Samples;
  /** Digests of the lines of an earlier review's last prompt, which a loaded model still holds. */
  readonly #heldLines: string[];
  #lastPrompt = '';

  constructor({ digest, isLoaded }: Pick<ModelInfo, 'digest' | 'isLoaded'>, endpoint: string) {
    this.#file = join(personalStateDir(), 'speed', `${digestOf(digest, endpoint).slice(0, 16)}.json`);
    const stored = readState<{ at: number; samples: Samples; lastLines?: string[] }>(
      this.#file,
      ({ at, samples, lastLines = [] }) =>
        Date.now() - at < SHELF_LIFE_MS && [...Object.values(samples), lastLines].every(Array.isArray),
    );
    this.#samples = { msPerCharacterRead: [], msPerTokenWritten: [], msPerProbe: [], ...stored?.samples };
    this.#heldLines = (isLoaded && stored?.lastLines) || [];
  }

  of(measure: Measure): number {
    const sorted = this.#samples[measure].toSorted((a, b) => a - b);
    return sorted[Math.floor((sorted.length - 1) / 2)] ?? 0;
  }

  /** The server keeps the last prompt, and reads only from where the next one differs. */
  estimateMs(prompt: string, outputTokens: number): number {
    return this.#freshCharacters(prompt) * this.of('msPerCharacterRead') + outputTokens * this.of('msPerTokenWritten');
  }

  /** The server's token count includes what it had cached, so the speed is worked out from characters. */
  record(prompt: string, reply: Reply, wallMs: number): void {
    const fresh = this.#freshCharacters(prompt);
    const isShort = reply.outputTokens <= SHORT_REPLY_TOKENS;
    const readMs = reply.readMs ?? (isShort ? wallMs : undefined);
    const writeMs = reply.writeMs ?? (isShort ? undefined : Math.max(0, wallMs - this.estimateMs(prompt, 0)));
    if (readMs !== undefined && fresh >= LONG_READ_CHARACTERS) this.#add('msPerCharacterRead', readMs / fresh);
    if (writeMs !== undefined && reply.outputTokens > 4) this.#add('msPerTokenWritten', writeMs / reply.outputTokens);
    if (this.#lastPrompt && fresh <= PROBE_CHARACTERS && reply.outputTokens <= 1) this.#add('msPerProbe', wallMs);
    this.#lastPrompt = prompt;
  }

  save(): void {
    if (!this.#lastPrompt) return;
    const lastLines = this.#lastPrompt.split('\n').map(lineDigest);
    tryWriteState(this.#file, { at: Date.now(), samples: this.#samples, lastLines });
  }

  #add(measure: Measure, value: number): void {
    this.#samples[measure] = [...this.#samples[measure], value].slice(-KEPT_SAMPLES);
  }

  #freshCharacters(prompt: string): number {
    if (!this.#lastPrompt) {
      const lines = prompt.split('\n');
      const firstFresh = lines.findIndex((line, index) => lineDigest(line) !== this.#heldLines[index]);
      return firstFresh < 0 ? 0 : lines.slice(firstFresh).join('\n').length;
    }
    let shared = 0;
    while (shared < prompt.length && prompt[shared] === this.#lastPrompt[shared]) shared++;
    return prompt.length - shared;
  }
}

function lineDigest(line: string): string {
  return digestOf(line).slice(0, 6);
}
