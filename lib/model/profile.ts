import { join } from 'node:path';
import { personalStateDir } from '../config/paths.ts';
import type { Config, Trust } from '../config/types.ts';
import { readState, writeState } from '../store/state-file.ts';
import { digestOf } from '../text/digest.ts';

/** What `calibrate` found out about one model. */
export interface Profile {
  trust: Trust;
  /** The confidence that its findings need, where the config sets none higher. */
  minConfidence: number;
  /** False where its server is too slow at the slip check, or it raises false alarms there. */
  slips: boolean;
  nativeTools: boolean;
}

/** A model has the benefit of the doubt until it is examined. */
export const UNEXAMINED: Profile = { trust: 'block', minConfidence: 0, slips: true, nativeTools: true };

export function profileFor(digest: string, { model, review }: Config): Profile {
  const examined = readProfile(digest) ?? UNEXAMINED;
  return {
    trust: model.trust ?? examined.trust,
    minConfidence: Math.max(review.min_confidence, examined.minConfidence),
    slips: review.slip_check && examined.slips,
    nativeTools: examined.nativeTools,
  };
}

export function readProfile(digest: string): Profile | undefined {
  return readState<Profile>(
    modelStateFile(digest, 'profile'),
    ({ trust, minConfidence }) => ['block', 'advise', 'none'].includes(trust) && Number.isFinite(minConfidence),
  );
}

export function writeProfile(digest: string, profile: Profile): void {
  writeState(modelStateFile(digest, 'profile'), profile);
}

/** The digest comes from the server, so it is not used as a file name as it stands. */
export function modelStateFile(digest: string, kind: 'profile' | 'exam'): string {
  return join(personalStateDir(), 'models', `${digestOf(digest).slice(0, 16)}.${kind}.json`);
}
