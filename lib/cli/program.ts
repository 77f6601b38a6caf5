import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { EXIT } from '../errors.ts';
import { addFindingCommands } from './commands/findings.ts';
import { addInstallCommands } from './commands/install.ts';
import { addModelCommands } from './commands/model.ts';
import { addReplayCommand } from './commands/replay.ts';
import { addReviewCommand } from './commands/review.ts';
import { addRuleCommands } from './commands/rules.ts';

export async function runProgram(): Promise<void> {
  const program = new Command('ocr-hooks').description(manifest.description).version(manifest.version).exitOverride();
  addInstallCommands(program);
  addModelCommands(program);
  addReviewCommand(program);
  addRuleCommands(program);
  addFindingCommands(program);
  addReplayCommand(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has printed the help or the fault; its own code for a fault, 1, means "blocked" here.
    process.exitCode = error.exitCode === 0 ? EXIT.pass : EXIT.error;
  }
}
