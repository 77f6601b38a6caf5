import type { Config } from '../config/types.ts';
import { isFault } from '../model/model-error.ts';
import type { Session } from '../model/session.ts';
import type { Model } from '../model/types.ts';
import { NO_PROGRESS } from '../review/context.ts';
import { runLayers } from '../review/layers.ts';
import { Ledger } from '../review/ledger.ts';
import { openRun } from '../review/use-model.ts';
import { planUnits } from '../units/plan.ts';
import { changeFor, type Pair, type Version } from './exam.ts';
import { CONFIDENCES, type Remark, type Trial } from './grade.ts';

export type Subject = 'slips' | 'agent';

/** Puts pairs through the review's own layers, with no rules and no cache, until a deadline. */
export class Sitting {
  /** What the model or its server has turned out not to do. */
  readonly lacks: Session['lacks'] = new Set();

  constructor(
    readonly model: Model,
    readonly config: Config,
  ) {}

  /** Undefined if the time ran out first. Throws a ModelError if the server fails. */
  async trial(pair: Pair, subject: Subject, deadline: number): Promise<Trial | undefined> {
    const wrong = await this.#remarksOn(pair, 'wrong', subject, deadline);
    const right = wrong && (await this.#remarksOn(pair, 'right', subject, deadline));
    return wrong && right && { id: pair.id, wrong, right };
  }

  async #remarksOn(pair: Pair, version: Version, subject: Subject, deadline: number): Promise<Remark[] | undefined> {
    const startedAt = performance.now();
    const review = { ...this.config.review, timeout_ms: deadline - startedAt };
    const context = { config: { ...this.config, review }, rules: [], progress: NO_PROGRESS, startedAt };
    const run = openRun(this.model, context, new Ledger(), {
      trust: subject === 'slips' ? 'none' : 'block',
      slips: subject === 'slips',
      minConfidence: CONFIDENCES[0],
      nativeTools: true,
    });
    const { session } = run;
    for (const lack of this.lacks) session.lacks.add(lack);
    const change = changeFor(pair, version);
    const files = change.files.map((file) => ({ file, change }));
    await runLayers(run, planUnits(files, review).units, []);
    session.speed.save();
    for (const lack of session.lacks) this.lacks.add(lack);

    if (isFault(session.ending, 'unreachable', 'missing', 'refused', 'cold')) throw session.ending;
    if (run.missingMs !== undefined) return undefined;
    return run.ledger.findings.map(({ severity, confidence }) => ({ severity, confidence }));
  }
}
