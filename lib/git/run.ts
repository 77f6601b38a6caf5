import { GitPluginError, type SimpleGit, simpleGit } from 'simple-git';
import { messageOf, UserError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { seconds } from '../text/words.ts';
import { gitEnvironment } from './environment.ts';

export interface GitOptions {
  input?: string | Buffer;
  /** Exit codes other than 0 that are answers, not failures. */
  okExitCodes?: number[];
  /** Stop git after more than this much output, and return what came. */
  maxBytes?: number;
}

/** The one gateway to git. Only the exit code decides success: warnings also go to stderr. */
export async function runGit(cwd: string, args: string[], options: GitOptions = {}): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const enough = new AbortController();
  let bytes = 0;
  const git = createClient(cwd, options, enough.signal).outputHandler((_command, stdout, stderr) => {
    // raw() decodes its result as UTF-8, which would corrupt blobs.
    stdout.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > (options.maxBytes ?? Infinity)) enough.abort();
    });
    // simple-git waits 50 ms after a command that printed nothing; an empty chunk counts as printing.
    process.nextTick(() => stderr.emit('data', Buffer.alloc(0)));
  });
  try {
    await git.raw(args);
  } catch (error) {
    if (!enough.signal.aborted) throw new UserError(describeFailure(args, messageOf(error)));
  }
  return Buffer.concat(chunks);
}

function createClient(cwd: string, options: GitOptions, abort: AbortSignal): SimpleGit {
  const env = gitEnvironment();
  const inheritedKeys = Object.entries(env).flatMap(([name, key = '']) => (/^GIT_CONFIG_KEY_/.test(name) ? key : []));
  return simpleGit({
    baseDir: cwd,
    allowEnvironment: Object.keys(env),
    allowConfig: ['core.bigFileThreshold', 'core.hooksPath', ...inheritedKeys],
    // What the person gave to `git -c` is as much their own as their config file.
    unsafe: { allowUnsafeConfigEnvCount: true },
    // Git treats a larger blob as binary, and so spends nothing on a patch that would not be read.
    config: [`core.bigFileThreshold=${LIMITS.fileBytes}`],
    // The default keeps the process alive for 50 ms after each command.
    completion: { onClose: true, onExit: false },
    timeout: { block: LIMITS.gitSilenceMs },
    abort,
    // An empty string would leave git waiting on stdin; an empty Buffer closes it.
    input: () => Buffer.from(options.input ?? ''),
    errors: (error, { exitCode, stdErr }) => {
      if (exitCode === 0 || options.okExitCodes?.includes(exitCode)) return undefined;
      if (error instanceof GitPluginError && error.plugin === 'timeout') {
        return Buffer.from(`it was silent for ${seconds(LIMITS.gitSilenceMs)}, and was stopped.`);
      }
      const said = Buffer.concat(stdErr).toString().trim() || (error && messageOf(error));
      return Buffer.from(said || (exitCode === null ? 'it was killed.' : `exit code ${exitCode}`));
    },
  }).env(env);
}

function describeFailure(args: string[], cause: string): string {
  if (cause.includes('spawn git ENOENT')) return 'git is not on PATH. Install it, or add its folder to PATH.';
  const remedy = cause.includes('promisor remote')
    ? '\nThis partial clone lacks some file contents. Try again when its remote can be reached.'
    : '';
  return `git ${args[0]} failed: ${cause}${remedy}`;
}
