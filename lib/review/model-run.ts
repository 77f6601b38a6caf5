import type { Cache } from '../cache/cache.ts';
import type { FileChange } from '../change/types.ts';
import { ModelError } from '../model/model-error.ts';
import type { Profile } from '../model/profile.ts';
import type { Session } from '../model/session.ts';
import type { ReviewContext } from './context.ts';
import type { Ledger } from './ledger.ts';

/** What the layers that use the model share in one review. */
export interface ModelRun {
  context: ReviewContext;
  ledger: Ledger;
  session: Session;
  cache: Cache;
  /** The model's own, with the config laid over it. */
  profile: Profile;
  /** The time that the work left undone would have taken, as far as is known. */
  missingMs?: number;
}

/**
 * An aborted prompt keeps the server busy, so a hook does not start what cannot end in time. A review by hand always
 * tries: that also corrects a speed measured on a bad day.
 */
export function hasTimeFor({ context, session }: ModelRun, estimateMs: number, limitMs = Infinity): boolean {
  const leftMs = Math.min(limitMs, session.remainingMs);
  return leftMs > 0 && !context.isSuperseded?.() && (estimateMs <= leftMs || !context.hook);
}

export function skipForTime(run: ModelRun, file: FileChange, estimateMs: number): void {
  const { ending, remainingMs } = run.session;
  run.missingMs = (run.missingMs ?? 0) + estimateMs;
  run.ledger.skip(file, ending?.message ?? (remainingMs > 0 ? 'too long for the time left' : 'out of time'));
}

/** Records a model's fault against the file. Any other error is a bug, and goes on up. */
export function skipForFault(run: ModelRun, file: FileChange, error: unknown): void {
  if (!(error instanceof ModelError)) throw error;
  if (error.fault === 'timeout') run.missingMs ??= 0;
  run.ledger.skip(file, error.message);
  if (error.remedy) run.ledger.notes.add(error.remedy);
}
