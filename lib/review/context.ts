import type { Config, Hook } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import type { Rule } from '../rules/types.ts';

export interface Progress {
  /** What the person is waiting for. */
  update(text: string): void;
  /** Shown with --verbose. */
  detail(text: string): void;
  stop(): void;
}

export const NO_PROGRESS: Progress = { update() {}, detail() {}, stop() {} };

export interface ReviewContext {
  /** Absent for a change that exists only in memory. */
  repo?: Repository;
  config: Config;
  rules: Rule[];
  hook?: Hook;
  progress: Progress;
  /** On the clock of `performance.now()`. The run must end `timeout_ms` after it. */
  startedAt: number;
  /** Set in a review ahead of the commit, which stops between units once this holds. */
  isSuperseded?: () => boolean;
}

export function deadlineOf({ startedAt, config }: ReviewContext): number {
  return startedAt + config.review.timeout_ms;
}
