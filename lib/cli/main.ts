import { EXIT, UserError } from '../errors.ts';
import { printableLines } from '../text/words.ts';

async function dispatch([command, ...rest]: string[]): Promise<void> {
  // Someone is waiting on a hook, so it skips the command-line parser.
  if (command === 'hook') process.exitCode = await (await import('./hook.ts')).runHook(rest);
  else await (await import('./program.ts')).runProgram();
}

function reportFailure(error: unknown): void {
  const isExpected = error instanceof UserError;
  const text = isExpected ? error.message : `a bug stopped it: ${error instanceof Error ? error.stack : error}`;
  console.error(`ocr-hooks: ${printableLines(text)}`);
  if (process.argv[2] === 'hook') console.error('Nothing was reviewed. To go on anyway, set OCR_HOOKS_SKIP=1.');
  process.exitCode = EXIT.error;
}

// A review changes nothing, and exiting closes its requests, so there is nothing to undo.
process.on('SIGINT', () => process.exit(EXIT.interrupted));
process.on('uncaughtException', (error) => {
  reportFailure(error);
  process.exit();
});
// A reader such as `head` may leave early; the exit code still carries the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`ocr-hooks: Cannot write the result: ${error.message}.`);
  process.exit(EXIT.error);
});
process.stderr.on('error', () => {});

// Node exits with 0 when it runs out of work, even while a promise is still waiting: that must not pass for a review.
const reportStall = (): void => reportFailure(new Error('it ran out of work before it had finished'));
process.once('beforeExit', reportStall);

dispatch(process.argv.slice(2))
  .catch(reportFailure)
  // Leaving by exit(), once all is written, spares the time that Node takes to free its heap.
  .finally(() => process.off('beforeExit', reportStall).once('beforeExit', () => process.exit()));
