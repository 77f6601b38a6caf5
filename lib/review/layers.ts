import { agentPass, estimateMs, type Job, pendingJobs } from '../agent/pass.ts';
import { askRuleQuestions, weighSlip } from '../agent/questions-pass.ts';
import type { Question } from '../rules/types.ts';
import { estimateSlipMs, pendingSlipJobs, type SlipJob, slipsPass } from '../slips/pass.ts';
import type { PlannedUnit } from '../units/plan.ts';
import type { ModelRun } from './model-run.ts';

const SLIPS_SHARE = 1 / 3;

/** The slip check, the rules' questions and the agent, in the order that makes most of the time. */
export async function runLayers(run: ModelRun, units: PlannedUnit[], questions: Question[]): Promise<void> {
  const { ledger, profile, context } = run;
  const slips = await pendingSlipJobs(run, profile.slips ? units.map(({ unit }) => unit) : []);
  if (profile.trust === 'none') {
    ledger.findings.push(...slips.known, ...(await slipsPass(run, slips.jobs, Infinity)));
    ledger.leaveUnasked(questions);
    return;
  }

  const jobs = await pendingJobs(run, units);
  const shareMs = context.config.review.timeout_ms * SLIPS_SHARE;
  const checkSlips = async (): Promise<void> => {
    for (const slip of [...slips.known, ...(await slipsPass(run, slips.jobs, shareMs))]) {
      ledger.findings.push(profile.trust === 'block' ? await weighSlip(run, slip) : slip);
    }
  };
  const slipsComeFirst = areSlipsCheap(run, slips.jobs, jobs, shareMs);
  if (slipsComeFirst) await checkSlips();
  await askRuleQuestions(run, questions);
  await agentPass(run, jobs);
  if (!slipsComeFirst) await checkSlips();
}

/** They are, if they fit in their share and take no time that the agent could use. */
function areSlipsCheap(run: ModelRun, slipJobs: SlipJob[], jobs: Job[], shareMs: number): boolean {
  const slipsMs = slipJobs.reduce((sum, job) => sum + estimateSlipMs(run, job), 0);
  const agentMs = jobs.reduce((sum, job) => sum + estimateMs(job), 0);
  return slipsMs === 0 || (slipsMs <= shareMs && slipsMs + agentMs <= run.session.remainingMs);
}
