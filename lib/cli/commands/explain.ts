import { isCredentialFile } from '../../change/file-kind.ts';
import { loadConfig } from '../../config/load.ts';
import { openRepository } from '../../git/repository.ts';
import { consultModel, describeFault } from '../../memory/consult.ts';
import { loadDismissals, reasonOf } from '../../memory/dismissals.ts';
import { evidenceLines } from '../../memory/evidence.ts';
import { parseFindingId, requireStored } from '../../memory/lookup.ts';
import { inPlainWords } from '../../memory/plain-words.ts';
import { ModelError } from '../../model/model-error.ts';
import { painter, wantsColor } from '../../report/paint.ts';
import { printable } from '../../text/words.ts';
import { createProgress } from '../progress.ts';

export interface ExplainFlags {
  model: boolean;
  timeout?: number;
  verbose?: boolean;
}

/** The evidence is printed first, so that nobody waits on a model for it. */
export async function explain(given: string, { model, timeout, verbose = false }: ExplainFlags): Promise<void> {
  const repo = await openRepository();
  const stored = requireStored(repo, parseFindingId(given));
  const dismissal = (await loadDismissals(repo.root)).findLast(({ id }) => id === stored.name.id);
  const paint = painter(wantsColor(process.stdout));
  const dismissalReason = dismissal && (await reasonOf(dismissal));
  console.log((await evidenceLines(stored, { paint, verbose, dismissalReason })).join('\n'));

  const { comment, details } = stored;
  if (!model || !comment || !details || isCredentialFile(comment.path)) return;
  const config = await loadConfig(repo.root, { flags: { timeout_ms: timeout && timeout * 1000 } });
  if (!config.review.use_model) return;

  const progress = createProgress();
  progress.update(`Asking ${config.model.name} to explain it`);
  try {
    const words = await consultModel(config, repo)
      .then((session) => inPlainWords(comment, details, session))
      .finally(progress.stop);
    console.log(`\n${paint('bold', printable(`In plain words, by ${config.model.name}`))}\n  ${printable(words)}`);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    console.error(printable(`No plain explanation: ${describeFault(error)}`));
  }
}
