import { linesIn } from '../change/lines.ts';
import { ModelError } from '../model/model-error.ts';
import type { ModelRun } from '../review/model-run.ts';
import type { Dropped, Finding, StopReason, Transcript } from '../review/types.ts';
import { maskedLines } from '../secrets/mask.ts';
import { clip } from '../text/words.ts';
import type { Briefing } from './briefing.ts';
import { confirm } from './confirm.ts';
import type { Conversation } from './conversation.ts';
import { AgentLoop } from './loop.ts';
import type { Toolbox } from './toolbox.ts';
import { messageIn, verdictOn } from './verdict.ts';

export interface UnitResult {
  findings: Finding[];
  dropped: Dropped[];
  steps: Transcript['steps'];
  stop: StopReason | 'interrupted';
  /** What cut the loop or a confirmation short. */
  fault?: ModelError;
}

const STEP_CHARACTERS = 4000;

/** Runs the loop on one unit, and puts what it claims through the gate, however the loop ended. */
export async function reviewUnit(
  run: ModelRun,
  { briefing, toolbox, conversation }: { briefing: Briefing; toolbox: Toolbox; conversation: Conversation },
  withPlan: boolean,
): Promise<UnitResult> {
  const { file } = toolbox.context.unit;
  const { minConfidence } = run.profile;
  const result: UnitResult = { findings: [], dropped: [], steps: [], stop: 'interrupted' };
  const noteFault = (error: unknown): undefined => {
    if (!(error instanceof ModelError)) throw error;
    result.fault ??= error;
  };
  const loop = new AgentLoop(conversation, toolbox, run.context);
  result.stop = (await loop.run(withPlan).catch(noteFault)) ?? 'interrupted';

  const shown = [briefing.evidence, ...loop.shown].join('\n\n');
  const lines = await maskedLines(file.after);
  const isCritical = ({ claim }: Toolbox['anchored'][number]): number => Number(claim.severity === 'critical');
  for (const found of toolbox.anchored.toSorted((a, b) => isCritical(b) - isCritical(a))) {
    const { claim, anchor } = found;
    const code = anchor.isRemoved ? `the removal of ${claim.existing_code}` : linesIn(lines, anchor).join('\n');
    const accusation = { shown, code, message: messageIn(claim), mayBeCritical: claim.severity === 'critical' };
    const confirmation = await confirm(run.session, accusation, minConfidence).catch(noteFault);
    const verdict = verdictOn(found, file, confirmation, minConfidence);
    if ('reason' in verdict) result.dropped.push(verdict);
    else result.findings.push(verdict);
  }
  for (const claim of toolbox.strays) {
    result.dropped.push({ path: file.path, message: messageIn(claim), reason: 'its quote is not at the change' });
  }
  const steps = [{ role: 'user' as const, text: briefing.task }, ...loop.steps];
  result.steps = steps.map((step) => ({ ...step, text: clip(step.text, STEP_CHARACTERS) }));
  return result;
}
