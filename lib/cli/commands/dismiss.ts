import { UserError } from '../../errors.ts';
import { openRepository } from '../../git/repository.ts';
import { addDismissal } from '../../memory/add-dismissal.ts';
import { parseFindingId, requireStored } from '../../memory/lookup.ts';
import { maskSecrets } from '../../secrets/mask.ts';
import { oneLine, printable } from '../../text/words.ts';

export async function dismiss(given: string, flags: { reason: string }): Promise<void> {
  // A blocked review prints the command with "…" for the reason, and it gets pasted as it is.
  if (!/[\p{L}\p{N}]/u.test(flags.reason)) {
    throw new UserError('--reason is empty. Say why the finding is wrong or acceptable: your team will read it.');
  }
  const repo = await openRepository();
  const { id, path, ruleId, message } = requireStored(repo, parseFindingId(given)).name;
  const [by] = await repo.gitLines(['config', 'user.name'], { okExitCodes: [1] });
  const reason = oneLine(await maskSecrets(flags.reason));
  const date = new Date().toISOString().slice(0, 10);
  const file = await addDismissal(repo.root, { id, rule: ruleId, path, message, reason, by, date });
  console.log(printable(`Dismissed ${id} (${ruleId} in ${path}) until that code changes.`));
  console.log(`To share the decision, commit ${file}.`);
}
