import { setTimeout as sleep } from 'node:timers/promises';
import { createContext, isEmpty } from '../cli/run-review.ts';
import { openRepository, type Repository } from '../git/repository.ts';
import { NO_PROGRESS } from '../review/context.ts';
import { reviewChanges } from '../review/review.ts';
import { stagedChange } from '../sources/staged.ts';
import { claimant, claimModel } from './markers.ts';

const DEBOUNCE_MS = 1000;
const POLL_MS = 200;
const LIFETIME_MS = 5 * 60 * 1000;

/** Reviews what is staged into the cache, and nowhere else, so that the commit finds its answers ready. */
export async function reviewAhead(): Promise<void> {
  const repo = await openRepository();
  const flags = { timeout_ms: LIFETIME_MS };
  const context = await createContext(repo, { hook: 'pre-commit', progress: NO_PROGRESS, flags });
  const { config } = context;
  if (!config.merged.review_ahead || !config.review.use_model) return;

  claimModel(repo, 'ahead-latest', LIFETIME_MS);
  const isSuperseded = (): boolean => claimant(repo, 'ahead-latest') !== process.pid;
  leaveWhenInTheWay(repo);
  await sleep(DEBOUNCE_MS);
  // An earlier one finishes its unit first: the server would go on reading an aborted prompt anyway.
  while (!isSuperseded() && claimant(repo, 'ahead-running')) await sleep(POLL_MS);
  if (isSuperseded()) return;
  claimModel(repo, 'ahead-running', LIFETIME_MS);

  const change = await stagedChange(repo);
  const oneAtATime = { ...config, model: { ...config.model, max_concurrent_requests: 1 } };
  if (!isEmpty([change])) await reviewChanges([change], { ...context, config: oneAtATime, isSuperseded });
}

/** It writes only whole cache entries, so it can stop at any moment. */
function leaveWhenInTheWay(repo: Repository): void {
  setInterval(() => {
    if (claimant(repo, 'review') || performance.now() > LIFETIME_MS) process.exit();
  }, POLL_MS).unref();
}
