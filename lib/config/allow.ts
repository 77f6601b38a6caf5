import { createInterface } from 'node:readline/promises';
import { EXIT, messageOf, UserError } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { printable } from '../text/words.ts';
import { type Permission, permissionsIn, recordConsent } from './consent.ts';
import { loadConfig } from './load.ts';
import { unallowed } from './wishes.ts';

export interface AllowFlags {
  yes?: boolean;
  revoke?: boolean;
}

/** Records the person's consent to exactly what the team's config asks for now. */
export async function allow(repo: Repository, flags: AllowFlags): Promise<number> {
  if (flags.revoke) {
    record(repo, []);
    console.log("This clone's config may no longer send code to another host or run a command.");
    return EXIT.pass;
  }
  const config = await loadConfig(repo.root);
  const waiting = unallowed(repo, config);
  if (waiting.length === 0) {
    console.log("Nothing in this repository's config waits for your consent.");
    return EXIT.pass;
  }
  console.log("This repository's config asks to:");
  for (const { text } of waiting) console.log(`  - ${printable(text)}`);
  if (!flags.yes && process.stdin.isTTY && !(await agrees())) throw new UserError('Nothing was allowed.');
  record(repo, permissionsIn(config.team));
  console.log('Allowed in this clone, until one of these changes. To take it back: `ocr-hooks allow --revoke`.');
  return EXIT.pass;
}

function record(repo: Repository, permissions: Permission[]): void {
  try {
    recordConsent(repo, permissions);
  } catch (error) {
    throw new UserError(`Nothing was recorded (${messageOf(error)}). Make ${repo.stateDir} writable.`);
  }
}

async function agrees(): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl-C and Ctrl-D end the question without an answer.
  const answer = await terminal.question('Allow this? [y/N] ').catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
