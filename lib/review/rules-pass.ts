import { freeTrees } from '../code/free-trees.ts';
import { isSecretRule, runRules } from '../rules/run.ts';
import type { Question } from '../rules/types.ts';
import { reviewWarnings } from '../rules/warnings.ts';
import { deadlineOf, type ReviewContext } from './context.ts';
import type { Ledger } from './ledger.ts';
import type { ScopedFile } from './scope.ts';

/** Runs the rules on every file, and returns the matches that need the model's answer. */
export async function rulesPass(files: ScopedFile[], context: ReviewContext, ledger: Ledger): Promise<Question[]> {
  const secretRules = context.rules.filter(isSecretRule);
  const questions: Question[][] = [];
  for (const warning of await reviewWarnings(context)) ledger.notes.add(warning);
  for (const { file, change, exclusion } of files) {
    ledger.outcome(file);
    if (exclusion) ledger.omit(file, { state: 'excluded', reason: exclusion.reason });
    if (exclusion && !exclusion.scanSecrets) continue;
    if (file.unread) ledger.omit(file, file.unread);

    // A leaked secret cannot be taken back, so that scan alone outlasts the deadline.
    const isLate = performance.now() > deadlineOf(context);
    if (isLate && !exclusion && !file.unread) ledger.skip(file, 'out of time; only scanned for secrets');
    const rules = exclusion || isLate ? secretRules : context.rules;
    const results = await runRules(rules, { file, change, config: context.config, root: context.repo?.root });
    for (const finding of results.findings) ledger.findings.push(finding);
    for (const dropped of results.dropped) ledger.dropped.push(dropped);
    for (const failure of results.failures) ledger.skip(file, failure);
    questions.push(results.questions);

    // This also lets Ctrl-C through.
    await freeTrees();
  }
  return questions.flat();
}
