import { join } from 'node:path';
import { claimModel } from '../ahead/markers.ts';
import { Cache } from '../cache/cache.ts';
import { profileFor, readProfile } from '../model/profile.ts';
import { Session } from '../model/session.ts';
import { Speed } from '../model/speed.ts';
import type { Model } from '../model/types.ts';
import { startWarming } from '../model/warm.ts';
import type { Question } from '../rules/types.ts';
import type { PlannedUnit } from '../units/plan.ts';
import { deadlineOf, type ReviewContext } from './context.ts';
import { runLayers } from './layers.ts';
import type { Ledger } from './ledger.ts';
import { siftModelFindings } from './model-findings.ts';
import type { ModelRun } from './model-run.ts';

export function openRun(
  model: Model,
  context: ReviewContext,
  ledger: Ledger,
  profile: ModelRun['profile'] = profileFor(model.info.digest, context.config),
): ModelRun {
  const { digest } = model.info;
  const session = new Session(
    model,
    new Speed(model.info, context.config.model.endpoint),
    ledger.usage,
    deadlineOf(context),
  );
  if (!profile.nativeTools) session.lacks.add('tools');
  const cache = new Cache(context.repo && join(context.repo.stateDir, 'cache'), digest);
  return { context, ledger, session, cache, profile };
}

export async function useModel(
  model: Model,
  units: PlannedUnit[],
  questions: Question[],
  context: ReviewContext,
  ledger: Ledger,
): Promise<void> {
  const run = openRun(model, context, ledger);
  const { name, digest } = model.info;
  ledger.model = { name, digest, trust: run.profile.trust };
  if (context.repo && !context.isSuperseded) claimModel(context.repo, 'review', run.session.remainingMs);
  await runLayers(run, units, questions);
  siftModelFindings(ledger, context.config);
  run.session.speed.save();
  run.cache.prune();
  if (run.session.ending?.fault === 'cold') startWarming(context.repo?.root);
  for (const note of notesOn(run)) ledger.notes.add(note);
}

function* notesOn({ session, context, profile, missingMs }: ModelRun): Generator<string> {
  const { name, digest } = session.model.info;
  if (session.ending?.fault === 'cold') yield 'The model goes on loading in the background, for the next review.';
  else if (missingMs !== undefined && (session.ending?.fault ?? 'timeout') === 'timeout') {
    yield howToFinish(context, missingMs);
  }
  if (profile.trust === 'none') {
    const checks = profile.slips && !session.lacks.has('predictions') ? 'only checks for slips' : 'checks nothing';
    yield `${name} ${checks}: its trust is none, so the agent and ask rules were not run.`;
  } else if (!context.config.model.trust && !readProfile(digest)) {
    yield `${name} has not been examined here. Run \`ocr-hooks calibrate\` to learn how far to trust it.`;
  }
}

function howToFinish({ hook, config }: ReviewContext, missingMs: number): string {
  const seconds = Math.ceil(Math.max(missingMs * 2, config.review.timeout_ms * 4) / 60_000) * 60;
  if (!hook) return `To finish, run it again with \`--timeout ${seconds}\`; what is done is cached.`;
  if (hook === 'pre-push') return `To finish, run \`ocr-hooks review --branch --timeout ${seconds}\`.`;
  return `The push goes on from here. To finish now, run \`ocr-hooks review --commit HEAD --timeout ${seconds}\` (\`--staged\`, if the commit was stopped).`;
}
