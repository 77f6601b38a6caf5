import { isCredentialFile } from '../change/file-kind.ts';
import { hunkRange, linesIn, overlaps } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { hasTimeFor, type ModelRun, skipForFault, skipForTime } from '../review/model-run.ts';
import type { Finding } from '../review/types.ts';
import type { Question } from '../rules/types.ts';
import { maskedLines, maskSecrets } from '../secrets/mask.ts';
import { clip } from '../text/words.ts';
import { renderUnit, withoutLineNumbers } from '../units/render.ts';
import { clusterHunks } from '../units/units.ts';
import { confirm, evidenceOf } from './confirm.ts';
import { PROMPTS } from './prompts.ts';
import { chanceOfYes } from './question.ts';

const QUOTED_CHARACTERS = 600;

/** Puts each `ask` rule's question about its match. */
export async function askRuleQuestions(run: ModelRun, questions: Question[]): Promise<void> {
  const { ledger, session, profile } = run;
  for (const question of questions) {
    const { finding } = question;
    if (isCredentialFile(finding.file.path)) {
      ledger.leaveUnasked([question]);
      continue;
    }
    const { shown, code } = await excerptFor(finding, run);
    const [rule, ask] = await Promise.all([maskSecrets(finding.message), maskSecrets(question.ask)]);
    const evidence = `${shown}\n\nThe team's rule: ${rule}\nLook at:\n${code}`;
    const opposite = `Someone asked: ${JSON.stringify(ask)} Is "no" the right answer?`;
    run.context.progress.update(`Checking ${finding.ruleId} in ${finding.file.path}`);
    const chance = await remembered(run, finding.file, [evidence, ask], () =>
      chanceOfYes(session, { evidence, ask, opposite }),
    );
    if (chance === undefined) ledger.leaveUnasked([question]);
    else if (chance < Math.min(0.5, profile.minConfidence)) {
      ledger.dropped.push({ path: finding.file.path, message: rule, reason: `the model said no to ${finding.ruleId}` });
    } else ledger.findings.push(answered(finding, ask, chance, run));
  }
}

function answered(finding: Finding, ask: string, chance: number, { profile }: ModelRun): Finding {
  const doubt = chance < profile.minConfidence ? 'unconfirmed' : undefined;
  return {
    ...finding,
    confidence: Number(chance.toFixed(3)),
    advice: finding.advice ?? doubt ?? (profile.trust === 'block' ? undefined : 'this model only advises'),
    evidence: [...finding.evidence, `Asked "${ask}", the model said yes with confidence ${chance.toFixed(2)}.`],
  };
}

/** A slip that a trusted model confirms as a defect becomes `high`, or `critical` if it confirms that too. */
export async function weighSlip(run: ModelRun, slip: Finding): Promise<Finding> {
  const { minConfidence } = run.profile;
  const accusation = { ...(await excerptFor(slip, run)), message: slip.message, mayBeCritical: true };
  const key = [accusation.shown, accusation.code, slip.message, `${minConfidence}`];
  const confirmation = await remembered(run, slip.file, key, () => confirm(run.session, accusation, minConfidence));
  if (!confirmation) return slip;
  const raised = (confirmation.critical ?? 0) >= minConfidence ? 'critical' : 'high';
  return {
    ...slip,
    severity: confirmation.real >= minConfidence ? raised : slip.severity,
    evidence: [...slip.evidence, ...evidenceOf(confirmation, minConfidence)],
  };
}

/** The cached answer, or a new one. Where there is neither, the file is recorded as skipped. */
async function remembered<T>(
  run: ModelRun,
  file: FileChange,
  prompt: string[],
  ask: () => Promise<T>,
): Promise<T | undefined> {
  const key = ['question', PROMPTS, ...prompt.map(withoutLineNumbers)];
  const known = run.cache.get<{ answer: T }>(key, (entry) => entry.answer !== undefined);
  if (known) {
    run.ledger.usage.cacheHits++;
    return known.answer;
  }
  const estimateMs = run.session.speed.estimateMs(prompt.join('\n'), 1);
  if (!hasTimeFor(run, estimateMs)) return void skipForTime(run, file, estimateMs);
  try {
    const answer = await ask();
    run.cache.put(key, { answer });
    return answer;
  } catch (error) {
    return void skipForFault(run, file, error);
  }
}

async function excerptFor(finding: Finding, { context }: ModelRun): Promise<{ shown: string; code: string }> {
  const { file } = finding;
  const hunks = file.hunks.filter((hunk) => overlaps(hunkRange(file, hunk), finding));
  const units = clusterHunks(file, hunks, context.config.review.hunk_size_limit);
  const shown = await Promise.all(units.filter((unit) => overlaps(unit, finding)).map(renderUnit));
  const code = clip(linesIn(await maskedLines(file.after), finding).join('\n'), QUOTED_CHARACTERS);
  return { shown: shown.join('\n'), code };
}
