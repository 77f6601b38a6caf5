import type { Trust } from '../config/types.ts';
import { reaches, type Severity } from '../review/severity.ts';

export interface Remark {
  severity: Severity;
  confidence: number;
}

/** What one layer said of a pair's two versions. */
export interface Trial {
  id: string;
  wrong: Remark[];
  right: Remark[];
}

export interface Score {
  pairs: number;
  caught: number;
  /** Mended versions that got any comment. */
  falseAlarms: number;
  /** Mended versions that got a confirmed finding, high or critical. */
  graveAlarms: number;
  /** Pairs with the bug caught and its mended twin left alone. */
  toldApart: number;
}

export interface Grade extends Score {
  trust: Trust;
  minConfidence: number;
  /** More questions are unlikely to change the trust. */
  isClear: boolean;
}

export const CONFIDENCES = [0.9, 0.95, 0.99] as const;
const TRUSTS: Trust[] = ['block', 'advise', 'none'];
const MOST_GRAVE_ALARMS = 0.1;
const MOST_FALSE_ALARMS = 0.25;
const LEAST_TOLD_APART = 0.25;
/** For bounds that hold nine times in ten. */
const Z = 1.28;

/** The highest trust that some threshold earns, with the lowest such threshold. */
export function grade(trials: Trial[], examSize: number): Grade {
  const grades = CONFIDENCES.map((minConfidence) => ({
    minConfidence,
    ...judge(score(trials, minConfidence), examSize),
  }));
  const best = grades.reduce((a, b) => (TRUSTS.indexOf(b.trust) < TRUSTS.indexOf(a.trust) ? b : a));
  return { ...best, isClear: best.trust === 'block' || grades.every(({ isClear }) => isClear) };
}

export function score(trials: Trial[], minConfidence: number): Score {
  const isConfirmed = ({ confidence }: Remark): boolean => confidence >= minConfidence;
  const isCaught = ({ wrong }: Trial): boolean => wrong.some(isConfirmed);
  // An unconfirmed critical finding is shown too, so it is an alarm, though it catches nothing.
  const isAlarm = ({ right }: Trial): boolean =>
    right.some((said) => isConfirmed(said) || said.severity === 'critical');
  const isGrave = ({ right }: Trial): boolean =>
    right.some((said) => isConfirmed(said) && reaches(said.severity, 'high'));
  return {
    pairs: trials.length,
    caught: trials.filter(isCaught).length,
    falseAlarms: trials.filter(isAlarm).length,
    graveAlarms: trials.filter(isGrave).length,
    toldApart: trials.filter((trial) => isCaught(trial) && !isAlarm(trial)).length,
  };
}

function judge(result: Score, examSize: number): Omit<Grade, 'minConfidence'> {
  const { pairs, toldApart, falseAlarms, graveAlarms } = result;
  // With no answer to go by, a model may speak but not block.
  if (pairs === 0) return { ...result, trust: 'advise', isClear: false };
  const isUseful = toldApart / pairs >= LEAST_TOLD_APART && falseAlarms / pairs <= MOST_FALSE_ALARMS;
  const isSurelyUseful = isUseful && bound(toldApart, pairs, -Z) >= LEAST_TOLD_APART;
  const isSurelyUseless =
    bound(toldApart, pairs, Z) < LEAST_TOLD_APART || bound(falseAlarms, pairs, -Z) > 2 * MOST_FALSE_ALARMS;
  const isSafeAfter = (count: number): boolean => bound(graveAlarms, count, Z) <= MOST_GRAVE_ALARMS;
  const trust = isSurelyUseful && isSafeAfter(pairs) ? 'block' : isUseful ? 'advise' : 'none';
  return {
    ...result,
    trust,
    isClear: pairs >= examSize || isSurelyUseless || (isSurelyUseful && !isSafeAfter(examSize)),
  };
}

/** An end of Wilson's score interval for a rate: the upper for a positive z, the lower for a negative. */
function bound(hits: number, count: number, z: number): number {
  const spread = Math.sqrt((hits * (count - hits)) / count + (z * z) / 4);
  return (hits + (z * z) / 2 + z * spread) / (count + z * z);
}
