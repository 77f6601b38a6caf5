import { arePlaced, fromPlaced, type Placed, toPlaced } from '../cache/placed.ts';
import type { Unit } from '../change/types.ts';
import { suggestionApplies } from '../fix/applies.ts';
import { isFault, ModelError } from '../model/model-error.ts';
import type { Odds } from '../model/types.ts';
import { hasTimeFor, type ModelRun, skipForFault, skipForTime } from '../review/model-run.ts';
import type { Finding } from '../review/types.ts';
import { isDeclarative } from '../units/concerns.ts';
import { renderUnit, withoutLineNumbers } from '../units/render.ts';
import { findSlips, type Probe, probesOf, THRESHOLDS } from './find.ts';
import { findingOf, mendedLine } from './finding.ts';
import { type Passage, passagesOf } from './passage.ts';
import type { Rival } from './rivals.ts';

export interface SlipJob {
  unit: Unit;
  passage: Passage;
  probes: Probe[];
  key: unknown[];
}

/** The slips found before, and the passages that are still to be checked. */
export async function pendingSlipJobs(run: ModelRun, units: Unit[]): Promise<{ known: Finding[]; jobs: SlipJob[] }> {
  const known: Finding[] = [];
  const jobs: SlipJob[] = [];
  for (const unit of units.filter(({ file }) => !isDeclarative(file.language))) {
    if (run.session.remainingMs <= 0) {
      skipForTime(run, unit.file, 0);
      continue;
    }
    const identity = withoutLineNumbers(await renderUnit(unit));
    for (const [index, passage] of (await passagesOf(unit)).entries()) {
      const key = ['slips', THRESHOLDS, identity, index];
      const entry = run.cache.get<Placed[]>(key, arePlaced);
      const probes = entry ? [] : probesOf(passage, unit.file.language);
      if (entry) run.ledger.usage.cacheHits++;
      known.push(...(entry ?? []).map((placed) => fromPlaced(placed, unit)));
      if (probes.length > 0) jobs.push({ unit, passage, probes, key });
    }
  }
  return { known, jobs };
}

export function estimateSlipMs({ session: { speed } }: ModelRun, { passage, probes }: SlipJob): number {
  return speed.estimateMs(passage.text.slice(0, probes[0]?.start), 0) + probes.length * speed.of('msPerProbe');
}

/** Spends at most `shareMs` on the model. Where no agent follows, what it leaves unchecked was not reviewed. */
export async function slipsPass(run: ModelRun, jobs: SlipJob[], shareMs: number): Promise<Finding[]> {
  const { session, ledger, context } = run;
  const isOnlyReader = run.profile.trust === 'none';
  const leftMs = (): number => shareMs - ledger.usage.byLayer.slips.ms;
  const findings: Finding[] = [];
  for (const [index, job] of jobs.entries()) {
    const { file } = job.unit;
    if (session.lacks.has('predictions')) break;
    if (!hasTimeFor(run, estimateSlipMs(run, job), leftMs())) {
      if (isOnlyReader) skipForTime(run, file, estimateSlipMs(run, job));
      else context.progress.detail(`${file.path}: no time for the slip check`);
      continue;
    }
    context.progress.update(`Checking names and operators in ${file.path} (${index + 1} of ${jobs.length})`);
    try {
      await check(run, job, leftMs, findings);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      if (error.fault === 'unsupported' || (error.fault === 'bad-reply' && !isOnlyReader)) {
        session.lacks.add('predictions');
        ledger.notes.add(`The slip check was skipped: ${error.message}.`);
      } else if (isOnlyReader) skipForFault(run, file, countedAgainst(run, error));
      else context.progress.detail(`${file.path}: the slip check stopped: ${error.message}`);
    }
  }
  return findings;
}

/** Adds each slip as it is found, so that a run cut short keeps it. Only a whole passage is cached. */
async function check(run: ModelRun, job: SlipJob, leftMs: () => number, findings: Finding[]): Promise<void> {
  const { unit, passage, probes } = job;
  const { session } = run;
  const asked = new Map<string, Odds>();
  const predict = async (prefix: string): Promise<Odds> => {
    const odds = asked.get(prefix) ?? (await session.predict(prefix, leftMs()));
    // A server gives none for a reply that ends at once, so only their absence from the start shows a lack.
    if (!odds && !session.hasPredicted) throw new ModelError('unsupported', 'the server gives no probabilities');
    asked.set(prefix, odds ?? []);
    return odds ?? [];
  };
  const parses = (rival: Rival): boolean => {
    const { line, text } = mendedLine(passage, rival);
    return suggestionApplies(unit.file, { startLine: line, endLine: line }, text);
  };
  const earlier = findings.length;
  await session.load();
  for await (const slip of findSlips(passage, probes, predict, parses))
    findings.push(findingOf(slip, passage, unit.file));
  run.cache.put(
    job.key,
    findings.slice(earlier).map((finding) => toPlaced(finding, unit)),
  );
}

function countedAgainst({ session }: ModelRun, error: ModelError): unknown {
  try {
    if (isFault(error, 'bad-reply')) session.noteReply(error);
    return error;
  } catch (ending) {
    return ending;
  }
}
