import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { TestContext } from 'node:test';
import { packageRoot } from '../../lib/package-root.ts';

export const BIN = join(packageRoot, 'bin', 'ocr-hooks.js');

/** Put together here so that no scanner, ours included, finds a token in this repository. */
export const FAKE_TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
export const SECRET_LINE = `const token = '${FAKE_TOKEN}';\n`;

export interface Result {
  code: number | null;
  stdout: string;
  stderr: string;
  /** Both streams; git sends a hook's stdout to stderr. */
  output: string;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Buffer;
}

/** A real repository with its own home folder. Its person has the model turned off until `useModel` is called. */
export class Sandbox {
  readonly home: string;
  readonly root: string;
  readonly env: Record<string, string | undefined>;

  constructor(t: TestContext, initArgs: string[] = []) {
    this.home = realpathSync(mkdtempSync(join(tmpdir(), 'ocr-hooks-test-')));
    t.after(() => rmSync(this.home, { recursive: true, force: true, maxRetries: 5 }));
    this.root = join(this.home, 'repo');
    mkdirSync(this.root);
    // An inherited GIT_DIR would aim every command at the real repository.
    const foreign = /^(GIT_|OCR_HOOKS_|OLLAMA_|XDG_|npm_|HUSKY|FORCE_COLOR|NO_COLOR|NODE_TEST|NODE_EXTRA|GITHUB_|GH_)/;
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name))),
      HOME: this.home,
      GIT_CONFIG_NOSYSTEM: '1',
    };
    this.write({ '../.gitconfig': '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n' });
    this.personalConfig('review: { use_model: false }');
    this.git('init', '-q', ...initArgs);
  }

  path(file: string): string {
    return join(this.root, file);
  }

  read(file: string): string {
    return readFileSync(this.path(file), 'utf8');
  }

  write(files: Record<string, string | Buffer>): this {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(this.path(file), content);
    }
    return this;
  }

  stage(files: Record<string, string | Buffer>): this {
    this.write(files).git('--literal-pathspecs', 'add', '--force', '--', ...Object.keys(files));
    return this;
  }

  /** Commits without running hooks, and returns the commit's id. */
  commit(files: Record<string, string | Buffer>, message = 'Change'): string {
    this.stage(files).git('commit', '-q', '--no-verify', '--allow-empty', '-m', message);
    return this.git('rev-parse', 'HEAD');
  }

  config(yaml: string): this {
    return this.write({ '.ocr-hooks/config.yaml': yaml });
  }

  personalConfig(yaml: string): this {
    return this.write({ '../.config/ocr-hooks/config.yaml': yaml });
  }

  useModel(endpoint: string, name = 'scripted'): this {
    Object.assign(this.env, { OCR_HOOKS_ENDPOINT: endpoint, OCR_HOOKS_MODEL: name });
    return this.personalConfig('');
  }

  /** Bare hooks that call this checkout, for tests that are not about installing. */
  hook(): this {
    for (const name of ['pre-commit', 'pre-push']) {
      this.write({ [`.git/hooks/${name}`]: `#!/bin/sh\nexec "${process.execPath}" "${BIN}" hook ${name} "$@"\n` });
      chmodSync(this.path(`.git/hooks/${name}`), 0o755);
    }
    return this;
  }

  addRemote(name = 'origin'): string {
    const path = join(this.home, `${name}.git`);
    this.git('init', '-q', '--bare', `--object-format=${this.git('rev-parse', '--show-object-format')}`, path);
    this.git('remote', 'add', name, path);
    return path;
  }

  /** For set-up: throws on failure, and blocks, so it must not reach a scripted server. */
  git(...args: string[]): string {
    return execFileSync('git', args, { cwd: this.root, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  run(command: string, args: string[], { cwd = '.', env, input }: RunOptions = {}): Promise<Result> {
    const child = spawn(command, args, { cwd: resolve(this.root, cwd), env: { ...this.env, ...env } });
    const result = { stdout: '', stderr: '', output: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        result[stream] += text;
        result.output += text;
      });
    }
    child.stdin.on('error', () => {}).end(input);
    return new Promise((done, fail) => child.on('error', fail).on('close', (code) => done({ ...result, code })));
  }

  cli(args: string[], options?: RunOptions): Promise<Result> {
    return this.run(process.execPath, [BIN, ...args], options);
  }

  /** `review --format json`, of the staged change unless told otherwise, with the exit code added. */
  async review(args: string[] = ['--staged'], options?: RunOptions) {
    const { code, stdout, stderr } = await this.cli(['review', '--format', 'json', ...args], options);
    if (!stdout) throw new Error(`review exited with ${code}: ${stderr}`);
    return { code, stderr, ...JSON.parse(stdout) };
  }
}

/** A review's comments as `path:line`. */
export function places(review: { comments: { path: string; start_line: number }[] }): string[] {
  return review.comments.map((comment) => `${comment.path}:${comment.start_line}`);
}
