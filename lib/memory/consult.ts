import type { Config } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import { connectModel } from '../model/connect.ts';
import { ModelError } from '../model/model-error.ts';
import { readProfile } from '../model/profile.ts';
import { Session } from '../model/session.ts';
import { Speed } from '../model/speed.ts';
import { Ledger } from '../review/ledger.ts';
import type { Usage } from '../review/types.ts';
import { oneLine } from '../text/words.ts';

/** A model for one task that the person asked for, with `timeout_ms` of its own. Throws a ModelError. */
export async function consultModel(
  config: Config,
  repo: Repository,
  usage: Usage = new Ledger().usage,
): Promise<Session> {
  const deadline = performance.now() + config.review.timeout_ms;
  const model = await connectModel(config, repo, AbortSignal.timeout(config.review.timeout_ms));
  const { name, digest } = model.info;
  if ((config.model.trust ?? readProfile(digest)?.trust) === 'none') {
    throw new ModelError('refused', `the trust of ${name} is none`, 'Choose a stronger model, or set model.trust.');
  }
  return new Session(model, new Speed(model.info, config.model.endpoint), usage, deadline);
}

/** The cause and the remedy, to follow a colon. */
export function describeFault(error: ModelError): string {
  const remedy = ['timeout', 'cold'].includes(error.fault) ? 'Allow more seconds with --timeout.' : error.remedy;
  return oneLine(`${error.message}. ${remedy}`);
}
