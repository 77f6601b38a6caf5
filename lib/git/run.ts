import { simpleGit } from 'simple-git';
import { messageOf, UserError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

export interface GitOptions {
  input?: string | Buffer;
  /** Exit codes other than 0 that are answers, not failures. */
  okExitCodes?: number[];
  /** Stop git after this much output, and return what came. */
  maxBytes?: number;
  /** Git treats larger blobs as binary, and so prints no patch for them. */
  bigFileBytes?: number;
}

/** simple-git strips every GIT_ variable not named here. Without the first, `commit -a` shows an empty diff. */
const INHERITED = [
  'GIT_INDEX_FILE',
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_COMMON_DIR',
  'GIT_OBJECT_DIRECTORY',
  'GIT_ALTERNATE_OBJECT_DIRECTORIES',
  'GIT_CEILING_DIRECTORIES',
  'GIT_CONFIG_GLOBAL',
  'GIT_CONFIG_SYSTEM',
  'GIT_CONFIG_NOSYSTEM',
  'GIT_EXEC_PATH',
];

const FORCED = {
  // A `git replace` ref would show other content than is pushed.
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LITERAL_PATHSPECS: '1',
  LC_ALL: 'C',
};

/** The one gateway to git. Only the exit code decides success: warnings also go to stderr. */
export async function runGit(cwd: string, args: string[], options: GitOptions = {}): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const enough = new AbortController();
  let bytes = 0;
  const git = simpleGit({
    baseDir: cwd,
    allowEnvironment: [...INHERITED, ...Object.keys(FORCED)],
    allowConfig: ['core.bigFileThreshold'],
    config: [`core.bigFileThreshold=${options.bigFileBytes ?? LIMITS.fileBytes}`],
    // The default keeps the process alive for 50 ms after each command.
    completion: { onClose: true, onExit: false },
    timeout: { block: LIMITS.gitSilenceMs },
    abort: enough.signal,
    // An empty string would leave git waiting on stdin; an empty Buffer closes it.
    input: () => Buffer.from(options.input ?? ''),
    errors: (error, { exitCode, stdErr }) => {
      if (exitCode === 0 || options.okExitCodes?.includes(exitCode)) return undefined;
      const said = Buffer.concat(stdErr).toString().trim();
      return new Error(said || (error ? messageOf(error) : `exit code ${exitCode}`));
    },
  })
    .env(gitEnvironment())
    // raw() decodes its result as UTF-8, which would corrupt blobs.
    .outputHandler((_command, stdout) =>
      stdout.on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes > (options.maxBytes ?? Infinity)) enough.abort();
      }),
    );
  try {
    await git.raw(args);
  } catch (error) {
    if (!enough.signal.aborted) throw new UserError(describeFailure(args, messageOf(error)));
  }
  return Buffer.concat(chunks);
}

function describeFailure(args: string[], cause: string): string {
  if (cause.includes('spawn git ENOENT')) return 'git is not on PATH. Install it, or add its folder to PATH.';
  return `git ${args[0]} failed: ${cause}`;
}

/** simple-git refuses an environment that names a program for git to run, such as EDITOR or PAGER. */
function gitEnvironment(): NodeJS.ProcessEnv {
  const guarded = /^(GIT_.*|EDITOR|VISUAL|PAGER|PREFIX|SSH_ASKPASS)$/i;
  const kept = Object.entries(process.env).filter(([name]) => INHERITED.includes(name) || !guarded.test(name));
  return { ...Object.fromEntries(kept), ...FORCED };
}
