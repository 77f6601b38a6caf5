import type { Change } from '../change/types.ts';
import { type ConfigOptions, loadConfig } from '../config/load.ts';
import type { Repository } from '../git/repository.ts';
import { settle } from '../memory/settle.ts';
import type { Progress, ReviewContext } from '../review/context.ts';
import type { Review } from '../review/types.ts';
import { loadRules } from '../rules/load.ts';

export interface RunOptions extends ConfigOptions {
  progress: Progress;
  rulePaths?: string[];
}

export async function createContext(repo: Repository, options: RunOptions): Promise<ReviewContext> {
  const stateDir = options.hook && repo.stateDir;
  const [config, rules] = await Promise.all([
    loadConfig(repo.root, { ...options, stateDir }),
    loadRules(repo.root, options.rulePaths),
  ]);
  // The clock of performance.now() starts with the process, as does the person's wait.
  return { repo, config, rules, hook: options.hook, progress: options.progress, startedAt: 0 };
}

/** What follows a review that the person asked for: dismissals, history and notifications. */
export async function concludeReview(review: Review, changes: Change[], context: ReviewContext): Promise<Review> {
  const settled = await settle(review, changes, context);
  if (settled.verdict === 'block' && context.config.merged.notifications) {
    await (await import('../notify/notify.ts')).notifyOfBlock(settled, changes, context);
  }
  return settled;
}

export function isEmpty(changes: Change[]): boolean {
  return changes.every((change) => change.files.length === 0 && change.commits.length < 2);
}
