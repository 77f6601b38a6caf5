import type { Change } from '../change/types.ts';
import { EXIT } from '../errors.ts';
import { commitsPass } from './commits-pass.ts';
import type { ReviewContext } from './context.ts';
import { applyGate } from './gate.ts';
import { Ledger } from './ledger.ts';
import { rulesPass } from './rules-pass.ts';
import { scopeFiles } from './scope.ts';
import type { FileOutcome, Review } from './types.ts';

/** Rules, then the model, then the gate. Several changes are several refs of one push. */
export async function reviewChanges(changes: Change[], context: ReviewContext, ledger = new Ledger()): Promise<Review> {
  const { repo, config } = context;
  const files = scopeFiles(changes, config.review.exclude_patterns);

  const rulesStartedAt = performance.now();
  const questions = await rulesPass(files, context, ledger);
  for (const change of changes) {
    if (repo && change.commits.length > 1) await commitsPass(change, repo, context, ledger);
  }
  ledger.usage.byLayer.rules.ms = performance.now() - rulesStartedAt;

  if (config.review.use_model) await (await import('./model-pass.ts')).modelPass(files, questions, context, ledger);
  else ledger.leaveUnasked(questions);

  const comments = await applyGate(ledger.findings, config.review);
  return {
    label: changes.map((change) => change.label).join(', '),
    hook: context.hook,
    status: statusOf(ledger.files),
    verdict: comments.some((comment) => comment.blocking) ? 'block' : 'pass',
    settings: config.review,
    files: ledger.files,
    comments,
    dismissed: [],
    resolved: [],
    dropped: ledger.dropped,
    notes: [...ledger.notes],
    transcripts: ledger.transcripts,
    model: ledger.model,
    usage: ledger.usage,
    elapsedMs: Math.round(performance.now() - context.startedAt),
  };
}

function statusOf(files: FileOutcome[]): Review['status'] {
  if (files.some((file) => file.state === 'skipped')) return 'partial';
  return files.some((file) => file.state === 'reviewed') ? 'complete' : 'skipped';
}

export function isIncomplete(review: Review): boolean {
  return review.status === 'partial' || review.status === 'failed';
}

export function exitCodeOf(review: Review): number {
  if (review.verdict === 'block') return EXIT.blocked;
  return isIncomplete(review) && review.settings.on_incomplete === 'block' ? EXIT.incomplete : EXIT.pass;
}
