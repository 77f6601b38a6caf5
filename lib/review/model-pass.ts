import { loadDismissals } from '../memory/dismissals.ts';
import { ModelError } from '../model/model-error.ts';
import type { Model } from '../model/types.ts';
import type { Question } from '../rules/types.ts';
import { type Plan, planUnits } from '../units/plan.ts';
import { deadlineOf, type ReviewContext } from './context.ts';
import { blocks, findingId } from './gate.ts';
import type { Ledger } from './ledger.ts';
import type { ScopedFile } from './scope.ts';

/** Has the model read what needs reading. Whatever it does not get to is recorded as skipped, with the remedy. */
export async function modelPass(
  files: ScopedFile[],
  questions: Question[],
  context: ReviewContext,
  ledger: Ledger,
): Promise<void> {
  const plan = planUnits(files, context.config.review, deadlineOf(context));
  recordPlan(plan, ledger);
  if (plan.units.length + questions.length === 0) return;

  const leaveUnread = (reason: string): void => {
    const unread = [...plan.units.map(({ unit }) => unit.file), ...questions.map(({ finding }) => finding.file)];
    for (const file of unread) ledger.skip(file, reason);
    ledger.leaveUnasked(questions);
  };
  if (await isStoppedAnyway(context, ledger)) return leaveUnread('the model reads it once no rule blocks');

  let model: Model;
  try {
    context.progress.update('Reaching the model');
    const { connectModel } = await import('../model/connect.ts');
    const signal = AbortSignal.timeout(Math.max(0, Math.floor(deadlineOf(context) - performance.now())));
    model = await connectModel(context.config, context.repo, signal);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    ledger.notes.add(error.remedy || 'The model server did not answer in time. Run `ocr-hooks doctor`.');
    return leaveUnread(`rules only: ${error.message}`);
  }
  // The layers load only once there is a model, so that a machine without one waits for none of them.
  await (await import('./use-model.ts')).useModel(model, plan.units, questions, context, ledger);
}

/** Nobody should wait for a model to learn what a rule already knows: that the commit or push will not go through. */
async function isStoppedAnyway({ hook, repo, config, isSuperseded }: ReviewContext, ledger: Ledger): Promise<boolean> {
  const blocking = ledger.findings.filter((finding) => blocks(finding, config.review));
  if (!hook || !repo || isSuperseded || blocking.length === 0) return false;
  // A faulty file is reported when the dismissals are applied.
  const dismissed = new Set((await loadDismissals(repo.root).catch(() => [])).map(({ id }) => id));
  return blocking.some((finding) => !dismissed.has(findingId(finding)));
}

function recordPlan({ units, rulesOnly, skipped }: Plan, ledger: Ledger): void {
  for (const { unit } of units) ledger.outcome(unit.file).units++;
  for (const [file, reason] of rulesOnly) ledger.outcome(file).reason ??= `rules only: ${reason}`;
  for (const [file, reason] of skipped) ledger.skip(file, reason);
}
