import { arePlaced, fromPlaced, type Placed, toPlaced } from '../cache/placed.ts';
import { changedLineCount } from '../change/lines.ts';
import type { FileChange, Unit } from '../change/types.ts';
import { hasTimeFor, type ModelRun, skipForFault, skipForTime } from '../review/model-run.ts';
import type { StopReason } from '../review/types.ts';
import type { PlannedUnit } from '../units/plan.ts';
import { type Briefing, briefingFor } from './briefing.ts';
import { Conversation, PLAN_TOKENS } from './conversation.ts';
import { PROMPTS } from './prompts.ts';
import { reviewUnit, type UnitResult } from './review-unit.ts';
import { type Reading, stillHold, Toolbox } from './toolbox.ts';
import { toolsFor } from './tools/index.ts';

/** A unit that is ready for the agent. */
export interface Job {
  briefing: Briefing;
  toolbox: Toolbox;
  conversation: Conversation;
}

interface Entry extends Pick<UnitResult, 'dropped' | 'steps'> {
  findings: Placed[];
  readings: Reading[];
}

const PLAN_FROM_LINES = 50;
/** A call of task_done, which is the usual reply. */
const USUAL_REPLY_TOKENS = 20;

const WHY_UNFINISHED: Record<Exclude<StopReason, 'done' | 'out-of-time'>, string> = {
  'gave-up': 'the model gave up',
  'max-steps': 'the agent stopped at max_steps',
  'max-tokens': 'the agent stopped at max_tokens',
  'context-full': "too long for the model's context; raise model.context_tokens or lower review.hunk_size_limit",
  repeating: 'the model kept repeating itself',
};

export async function jobFor({ session, context }: ModelRun, planned: PlannedUnit): Promise<Job> {
  const toolContext = { ...planned, review: context };
  const briefing = await briefingFor(planned, context);
  const toolbox = new Toolbox(toolsFor(toolContext, briefing.task), toolContext);
  return { briefing, toolbox, conversation: new Conversation(session, toolbox.schemas, briefing.task) };
}

export function estimateMs({ conversation }: Job): number {
  return conversation.session.estimateMs(conversation.request(), USUAL_REPLY_TOKENS);
}

/** Records the units that were reviewed before, and returns the others. */
export async function pendingJobs(run: ModelRun, units: PlannedUnit[]): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const planned of units) {
    if (run.session.remainingMs <= 0) {
      skipForTime(run, planned.unit.file, 0);
      continue;
    }
    const job = await jobFor(run, planned);
    const entry = run.cache.get<Entry>(keyOf(run, job), isEntry);
    if (entry && (await stillHold(entry.readings, job.toolbox.context))) {
      run.ledger.usage.cacheHits++;
      const findings = entry.findings.map((placed) => fromPlaced(placed, planned.unit));
      record(run, planned.unit, { ...entry, findings, stop: 'done' });
    } else jobs.push(job);
  }
  return jobs;
}

export async function agentPass(run: ModelRun, jobs: Job[]): Promise<void> {
  const waiting = [...jobs];
  const planned = new Set<FileChange>();
  const work = async (): Promise<void> => {
    for (let job = waiting.shift(); job; job = waiting.shift()) {
      const { file, functionName } = job.toolbox.context.unit;
      if (run.session.ending?.fault === 'timeout' || !hasTimeFor(run, estimateMs(job))) {
        skipForTime(run, file, estimateMs(job));
        continue;
      }
      const place = functionName ? `${functionName} in ${file.path}` : file.path;
      run.context.progress.update(`Reviewing ${place} (${jobs.length - waiting.length} of ${jobs.length})`);
      const withPlan = !planned.has(file) && deservesPlan(job, waiting);
      planned.add(file);
      await review(run, job, withPlan);
    }
  };
  await Promise.all(Array.from({ length: run.context.config.model.max_concurrent_requests }, work));
}

function deservesPlan(job: Job, waiting: Job[]): boolean {
  const { session } = job.conversation;
  const planMs = session.estimateMs(job.conversation.request(true), PLAN_TOKENS);
  const isLarge = changedLineCount(job.toolbox.context.unit.file.hunks) >= PLAN_FROM_LINES;
  return isLarge && waiting.reduce((sum, other) => sum + estimateMs(other), planMs * 2) < session.remainingMs;
}

async function review(run: ModelRun, job: Job, withPlan: boolean): Promise<void> {
  const { unit } = job.toolbox.context;
  if (run.session.ending) return skipForFault(run, unit.file, run.session.ending);
  const result = await reviewUnit(run, job, withPlan);
  record(run, unit, result);
  const { stop, fault, dropped, steps } = result;
  run.context.progress.detail(`${unit.file.path}:${unit.startLine}: stopped (${stop})`);
  if (fault) skipForFault(run, unit.file, fault);
  else if (stop === 'out-of-time') skipForTime(run, unit.file, estimateMs(job));
  else if (stop === 'done') {
    const findings = result.findings.map((finding) => toPlaced(finding, unit));
    run.cache.put(keyOf(run, job), { findings, dropped, steps, readings: job.toolbox.readings } satisfies Entry);
  } else if (stop !== 'interrupted') run.ledger.skip(unit.file, WHY_UNFINISHED[stop]);
}

function record({ ledger, profile }: ModelRun, unit: Unit, { findings, dropped, steps, stop }: UnitResult): void {
  const advice = profile.trust === 'block' ? undefined : 'this model only advises';
  ledger.findings.push(...findings.map((finding) => ({ ...finding, advice: finding.advice ?? advice })));
  ledger.dropped.push(...dropped);
  ledger.transcripts.push({ path: unit.file.path, startLine: unit.startLine, endLine: unit.endLine, steps, stop });
}

function keyOf({ profile }: ModelRun, { briefing }: Job): unknown[] {
  return ['agent', PROMPTS, profile.minConfidence, briefing.identity];
}

function isEntry({ findings, dropped, steps, readings }: Entry): boolean {
  return arePlaced(findings) && [dropped, steps, readings].every(Array.isArray);
}
