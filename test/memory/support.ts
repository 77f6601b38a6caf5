import { resolveConfig } from '../../lib/config/load.ts';
import { openRepository } from '../../lib/git/repository.ts';
import { settle } from '../../lib/memory/settle.ts';
import { NO_PROGRESS } from '../../lib/review/context.ts';
import { Ledger } from '../../lib/review/ledger.ts';
import { reviewChanges } from '../../lib/review/review.ts';
import { stagedChange } from '../../lib/sources/staged.ts';

export const NO_ALERT = {
  id: 'no-alert',
  description: 'Do not call alert.',
  severity: 'critical',
  category: 'bug',
  pattern: 'alert\\(',
  origin: 'test:1',
};

export async function contextOf(box, rules = [NO_ALERT]) {
  const config = resolveConfig({ review: { use_model: false } }, {});
  return { repo: await openRepository(box.root), config, rules, progress: NO_PROGRESS, startedAt: performance.now() };
}

/**
 * Reviews and settles in this process. `agent` holds what a model found, as parts of findings; with it, even empty,
 * the review reads as one that a model made. `adjust` may alter the review before it is settled.
 */
export async function reviewed(box, { source = stagedChange, rules, agent, adjust } = {}) {
  const context = await contextOf(box, rules);
  const change = await source(context.repo);
  const ledger = new Ledger();
  for (const { path, line, ...rest } of agent ?? []) {
    ledger.findings.push({
      file: change.files.find((file) => file.path === path),
      layer: 'agent',
      ruleId: 'agent/bug',
      startLine: line,
      endLine: line,
      severity: 'critical',
      category: 'bug',
      message: 'This is off by one.',
      confidence: 0.97,
      evidence: ['The agent quoted the line.', 'A second question confirmed it.'],
      ...rest,
    });
  }
  const review = await reviewChanges([change], context, ledger);
  if (agent) {
    review.model = { name: 'scripted', digest: 'abcdef0123456789', trust: 'block' };
    for (const file of review.files) file.units = 1;
  }
  adjust?.(review);
  return settle(review, [change], context);
}

export function record(fields = {}) {
  return {
    version: 1,
    id: '1',
    time: new Date().toISOString(),
    label: 'staged changes',
    status: 'complete',
    verdict: 'pass',
    elapsedMs: 100,
    files: 1,
    findings: [],
    dismissed: [],
    resolved: [],
    replaced: [],
    ...fields,
  };
}
