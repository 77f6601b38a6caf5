import { join } from 'node:path';
import { readState, tryWriteState } from '../store/state-file.ts';
import { digestOf } from '../text/digest.ts';
import type { Notice } from './notice.ts';
import type { Target } from './targets.ts';

/** The last attempt to reach one webhook. */
interface Delivery {
  subject: string;
  at: number;
  failure?: string;
}

/** A commit that is tried again and again is announced once in this time. */
const REPEAT_AFTER_MS = 60 * 60 * 1000;

export function recordDelivery(stateDir: string, target: Target, notice: Notice, failure?: string): void {
  tryWriteState(fileOf(stateDir, target), { subject: subjectOf(notice), at: Date.now(), failure } satisfies Delivery);
}

export function lastFailure(stateDir: string, target: Target): string | undefined {
  return lastDelivery(stateDir, target)?.failure;
}

export function wasJustSent(stateDir: string, target: Target, notice: Notice): boolean {
  const last = lastDelivery(stateDir, target);
  return last?.subject === subjectOf(notice) && !last.failure && Date.now() - last.at < REPEAT_AFTER_MS;
}

function lastDelivery(stateDir: string, target: Target): Delivery | undefined {
  return readState<Delivery>(fileOf(stateDir, target), (data) => typeof data.at === 'number');
}

function subjectOf({ change, findings, more_findings }: Notice): string {
  return digestOf(change, more_findings, ...findings.map(({ id }) => id));
}

function fileOf(stateDir: string, target: Target): string {
  return join(stateDir, 'notifications', `${digestOf(target).slice(0, 16)}.json`);
}
