import { PROMPTS } from '../agent/prompts.ts';
import type { Config } from '../config/types.ts';
import { modelStateFile, type Profile, writeProfile } from '../model/profile.ts';
import type { Session } from '../model/session.ts';
import { Speed } from '../model/speed.ts';
import type { Model, ModelInfo } from '../model/types.ts';
import type { Progress } from '../review/context.ts';
import { THRESHOLDS } from '../slips/find.ts';
import { readState, writeState } from '../store/state-file.ts';
import { digestOf } from '../text/digest.ts';
import { loadExam, type Pair } from './exam.ts';
import { type Grade, grade, type Score, score, type Trial } from './grade.ts';
import { Sitting, type Subject } from './sitting.ts';

export interface Calibration {
  model: ModelInfo;
  profile: Profile;
  examSize: number;
  agent: Grade;
  slips: Score;
  hasProbabilities: boolean;
  /** Whether the server's prefix cache makes a probe cheap. */
  areSlipsAffordable: boolean;
  speed: Speed;
}

export interface CalibrateOptions {
  limitMs: number;
  restart?: boolean;
  progress: Progress;
}

/** The answers so far, saved after each pair. They hold for one edition of the questions and prompts. */
interface Paper extends Record<Subject, Trial[]> {
  edition: string;
  lacks: Session['lacks'] extends Set<infer Lack> ? Lack[] : never;
}

export const EXAM_MINUTES = 10;
const SLIP_PAIRS = 12;
const SLIPS_SHARE = 0.25;
/** A probe may cost as much as reading this many characters. Without a prefix cache it costs a whole passage. */
const PROBE_CHARACTERS = 100;
const NEGLIGIBLE_PROBE_MS = 150;
const CLOSING_MS = 3000;

/** Examines the model, going on from any earlier sitting, and records its profile. */
export async function calibrate(model: Model, config: Config, options: CalibrateOptions): Promise<Calibration> {
  const { limitMs, restart, progress } = options;
  const startedAt = performance.now();
  const exam = loadExam();
  const file = modelStateFile(model.info.digest, 'exam');
  const edition = digestOf(exam, PROMPTS, THRESHOLDS);
  const isUsable = (saved: Paper): boolean =>
    !restart && saved.edition === edition && [saved.slips, saved.agent, saved.lacks].every(Array.isArray);
  const paper = readState(file, isUsable) ?? { edition, slips: [], agent: [], lacks: [] };
  const sitting = new Sitting(model, config);
  for (const lack of paper.lacks) sitting.lacks.add(lack);

  const sit = async (subject: Subject, pairs: Pair[], deadline: number, isOver: () => boolean): Promise<void> => {
    for (const pair of pairs.slice(paper[subject].length)) {
      if (isOver()) return;
      const { pairs: done, caught, falseAlarms } = score(paper[subject], subject === 'slips' ? 0 : 0.9);
      const title = subject === 'slips' ? 'Slip check' : 'Agent';
      progress.update(
        `${title}, pair ${done + 1} of ${pairs.length} (caught: ${caught}, false alarms: ${falseAlarms})`,
      );
      const trial = await sitting.trial(pair, subject, deadline);
      if (trial && !(subject === 'slips' && sitting.lacks.has('predictions'))) paper[subject].push(trial);
      writeState(file, { ...paper, lacks: [...sitting.lacks] });
      if (!trial) return;
    }
  };
  const speed = (): Speed => new Speed(model.info, config.model.endpoint);
  // Whoever runs it again after a clear result wants more than that result.
  const stopsEarly = !grade(paper.agent, exam.length).isClear;
  await sit('slips', exam.slice(0, stopsEarly ? SLIP_PAIRS : undefined), startedAt + limitMs * SLIPS_SHARE, () => {
    return sitting.lacks.has('predictions') || (paper.slips.length > 1 && !isAffordable(speed()));
  });
  await sit(
    'agent',
    exam,
    startedAt + limitMs - CLOSING_MS,
    () => stopsEarly && grade(paper.agent, exam.length).isClear,
  );

  const [agent, slips] = [grade(paper.agent, exam.length), score(paper.slips, 0)];
  const hasProbabilities = !sitting.lacks.has('predictions');
  const areSlipsAffordable = hasProbabilities && isAffordable(speed());
  const profile = {
    trust: agent.trust,
    minConfidence: agent.minConfidence > 0.9 ? agent.minConfidence : 0,
    slips: areSlipsAffordable && slips.falseAlarms <= Math.max(1, slips.pairs / 10),
    nativeTools: model.info.hasTools && !sitting.lacks.has('tools'),
  };
  writeProfile(model.info.digest, profile);
  return {
    model: model.info,
    profile,
    examSize: exam.length,
    agent,
    slips,
    hasProbabilities,
    areSlipsAffordable,
    speed: speed(),
  };
}

/** Short passages tell nothing of the reading speed, and without it a probe cannot be called dear. */
function isAffordable(speed: Speed): boolean {
  const read = speed.of('msPerCharacterRead');
  return read === 0 || speed.of('msPerProbe') <= Math.max(NEGLIGIBLE_PROBE_MS, PROBE_CHARACTERS * read);
}
