import type { FileChange, Omission } from '../change/types.ts';
import type { Question } from '../rules/types.ts';
import type { Dropped, FileOutcome, Finding, Review, Transcript, Usage } from './types.ts';

/** What the layers of one review have found and left, so far. */
export class Ledger {
  readonly findings: Finding[] = [];
  readonly dropped: Dropped[] = [];
  readonly notes: Set<string> = new Set();
  readonly transcripts: Transcript[] = [];
  readonly usage: Usage = {
    inputTokens: 0,
    outputTokens: 0,
    modelCalls: 0,
    cacheHits: 0,
    toolCalls: {},
    byLayer: { rules: { tokens: 0, ms: 0 }, slips: { tokens: 0, ms: 0 }, agent: { tokens: 0, ms: 0 } },
  };
  model: Review['model'];
  readonly #outcomes = new Map<string, FileOutcome>();

  get files(): FileOutcome[] {
    return [...this.#outcomes.values()];
  }

  /** A file counts as reviewed until a layer says otherwise. */
  outcome({ path }: Pick<FileChange, 'path'>): FileOutcome {
    const outcome = this.#outcomes.get(path) ?? { path, state: 'reviewed', units: 0 };
    this.#outcomes.set(path, outcome);
    return outcome;
  }

  /** The first reason for a skip stands. */
  omit(file: Pick<FileChange, 'path'>, omission: Omission): void {
    const outcome = this.outcome(file);
    if (outcome.state !== 'skipped') Object.assign(outcome, omission);
  }

  leaveUnasked(questions: Question[]): void {
    for (const { finding } of questions) this.findings.push({ ...finding, advice: 'no model checked it' });
  }

  skip(file: Pick<FileChange, 'path'>, reason: string): void {
    this.omit(file, { state: 'skipped', reason });
  }
}
