import type { Command } from 'commander';
import { EXIT, UserError } from '../../lib/errors.ts';
import { printableLines } from '../../lib/text/words.ts';

export async function runScript(command: Command): Promise<void> {
  process.on('SIGINT', () => process.exit(EXIT.interrupted));
  await command.parseAsync().catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    console.error(`${command.name()}: ${printableLines(error.message)}`);
    process.exitCode = EXIT.error;
  });
}
