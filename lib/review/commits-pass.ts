import { exclusionOf } from '../change/exclusions.ts';
import { isCredentialFile } from '../change/file-kind.ts';
import type { Change } from '../change/types.ts';
import { type Suspicion, suspectFiles } from '../git/commit-files.ts';
import type { Repository } from '../git/repository.ts';
import { LIMITS } from '../limits.ts';
import { isSecretRule, runRules } from '../rules/run.ts';
import { findSecrets } from '../secrets/scan.ts';
import { plural } from '../text/words.ts';
import type { ReviewContext } from './context.ts';
import { findingId } from './gate.ts';
import type { Ledger } from './ledger.ts';

/** A secret that a later commit removes is missing from the net change, yet travels with the history. */
export async function commitsPass(
  change: Change,
  repo: Repository,
  context: ReviewContext,
  ledger: Ledger,
): Promise<void> {
  const { config, progress } = context;
  const rules = context.rules.filter(isSecretRule);
  const commits = change.commits.slice(-LIMITS.pushedCommits);
  if (commits.length < change.commits.length) {
    const older = plural(change.commits.length - commits.length, 'older commit');
    ledger.skip({ path: older }, `past the limit of ${LIMITS.pushedCommits} commits a push; push them in parts`);
  }
  progress.update(`Scanning ${plural(commits.length, 'commit')} for secrets`);
  const reported = new Set(ledger.findings.map(findingId));
  const isSuspect: Suspicion = async ({ path }, added) =>
    isCredentialFile(path) || (await findSecrets(added)).length > 0;

  for await (const { commit, file } of suspectFiles(repo, commits, isSuspect)) {
    if (exclusionOf(file, config.review.exclude_patterns)?.scanSecrets === false) continue;
    if (file.unread?.state === 'skipped') ledger.omit(file, file.unread);
    const { findings } = await runRules(rules, { file, change, config, root: repo.root });
    for (const finding of findings) {
      if (reported.has(findingId(finding))) continue;
      reported.add(findingId(finding));
      ledger.outcome(file);
      const remedy = `It is in commit ${commit.slice(0, 8)}: a later commit cannot take it back, so rewrite that history.`;
      ledger.findings.push({ ...finding, commit, suggestion: undefined, message: `${finding.message} ${remedy}` });
    }
  }
}
