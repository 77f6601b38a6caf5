import { recordConsent } from '../config/consent.ts';
import { loadConfig } from '../config/load.ts';
import { messageOf, UserError } from '../errors.ts';
import { openRepository } from '../git/repository.ts';
import { printable } from '../text/words.ts';
import { teamWishes } from './footprint.ts';

/** Consent covers the exact values of today, so a config that changes them must ask again. */
export async function allow(revoke: boolean): Promise<void> {
  const repo = await openRepository();
  const wishes = revoke ? [] : teamWishes(await loadConfig(repo.root));
  try {
    recordConsent(
      repo,
      wishes.map(({ permission }) => permission),
    );
  } catch (error) {
    throw new UserError(`Nothing was recorded (${messageOf(error)}). Make ${repo.stateDir} writable.`);
  }
  if (revoke) console.log("The team's config may no longer send anything to another host, or run a command.");
  else if (wishes.length === 0) console.log("The team's config asks for nothing that needs your consent.");
  else {
    const lines = wishes.map(({ text }) => `  ${printable(text)}`);
    console.log(
      ['In this clone, ocr-hooks may now:', ...lines, 'To take that back: ocr-hooks allow --revoke'].join('\n'),
    );
  }
}
