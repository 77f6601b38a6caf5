import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod/mini';
import { isPermitted } from '../../config/consent.ts';
import { messageOf, UserError } from '../../errors.ts';
import { deadlineOf } from '../../review/context.ts';
import { splitLines } from '../../text/decode.ts';
import { matchesGlobs } from '../../text/globs.ts';
import { defineTool, listHits, type Tool, type ToolContext } from './tool.ts';

const LONGEST_RUN_MS = 15_000;
const KEPT_CHARACTERS = 20_000;

/** The model chooses neither the command nor the file. */
export const runLint: Tool = defineTool({
  name: 'run_lint',
  description: "Run the team's linter on this file",
  parameters: z.object({}),
  applies: (context) => permittedCommand(context) !== undefined,
  isLeftOutOfCache: true,
  async run(_, context) {
    const { file } = context.unit;
    const folder = mkdtempSync(join(tmpdir(), 'ocr-hooks-lint-'));
    const copy = join(folder, posix.basename(file.path));
    try {
      writeFileSync(copy, `${file.after.join('\n')}\n`);
      const output = await lint(copy, context);
      return listHits(splitLines(output.replaceAll(copy, () => file.path).trim()), 'The linter found nothing.');
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
});

function permittedCommand({ unit: { file }, review: { repo, config } }: ToolContext): string | undefined {
  const { command, paths } = config.merged.lint ?? {};
  if (!command || file.fragmentary || (paths && !matchesGlobs(file.path, paths))) return undefined;
  return isPermitted(repo, config, { kind: 'lint', value: command }) ? command : undefined;
}

/** The names travel in variables, so that the shell never reads them as code. */
async function lint(copy: string, context: ToolContext): Promise<string> {
  const { unit, review } = context;
  const command = permittedCommand(context) ?? '';
  const script = /\$\{?LINT_FILE/.test(command) ? command : `${command.trimEnd()} "$LINT_FILE"`;
  const env = { ...process.env, LINT_FILE: copy, LINT_PATH: unit.file.path, NO_COLOR: '1' };
  const hasGroup = process.platform !== 'win32';
  const linter = spawn('sh', ['-c', script], { cwd: review.repo?.root, env, detached: hasGroup });
  linter.stdin.end();
  let output = '';
  for (const stream of [linter.stdout, linter.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output += output.length < KEPT_CHARACTERS ? text : ''));
  }
  const stop = (): void => {
    try {
      if (linter.pid) process.kill(hasGroup ? -linter.pid : linter.pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  };
  process.once('exit', stop);
  const limitMs = Math.min(LONGEST_RUN_MS, Math.max(0, (deadlineOf(review) - performance.now()) / 2));
  const signal = AbortSignal.timeout(Math.floor(limitMs));
  try {
    await once(linter, 'close', { signal });
    return stripVTControlCharacters(output);
  } catch (error) {
    stop();
    throw new UserError(signal.aborted ? 'the linter took too long, and was stopped.' : messageOf(error));
  } finally {
    process.off('exit', stop);
  }
}
