import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { UserError } from '../../lib/errors.ts';
import { programPath } from '../../lib/package-root.ts';
import { GIT_ENVIRONMENT } from '../benchmark/rebuild.ts';

export type Files = Record<string, string>;

const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** One of many alike, each of which calls the one before it. */
export function moduleAt(index: number, edit: (text: string) => string = String): Files {
  const previous = Math.max(0, index - 1);
  const lead = index > 0 ? `import { total${previous} } from '../part${previous % 50}/order${previous}.ts';\n\n` : '';
  const text = `${lead}export function total${index}(prices: number[], rate: number): number {
  if (prices.length === 0) return 0;
  let sum = ${index > 0 ? `total${previous}(prices.slice(1), rate)` : '0'};
  for (const price of prices) {
    sum += price * rate;
  }
  return Math.round(sum);
}
`;
  return { [`src/part${index % 50}/order${index}.ts`]: edit(text) };
}

export function modules(count: number): Files {
  return Object.assign({}, ...Array.from({ length: count }, (_, index) => moduleAt(index)));
}

/** A scratch repository that sees none of the person's config, and goes when the process ends. */
export class Project {
  readonly #root = mkdtempSync(join(tmpdir(), 'ocr-hooks-speed-'));
  readonly #home = join(this.#root, '.git', 'home');
  readonly #env = { ...GIT_ENVIRONMENT, XDG_CONFIG_HOME: this.#home, XDG_STATE_HOME: this.#home };

  constructor() {
    process.on('exit', () => rmSync(this.#root, { recursive: true, force: true }));
    this.git(['init', '--initial-branch=main']);
  }

  git(args: string[], input?: string): string {
    return execFileSync('git', args, { cwd: this.#root, env: this.#env, input, encoding: 'utf8', stdio: 'pipe' });
  }

  write(files: Files): this {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.#root, path)), { recursive: true });
      writeFileSync(join(this.#root, path), text);
    }
    return this;
  }

  stage(files: Files): this {
    this.write(files).git(['add', '--all']);
    return this;
  }

  commit(files: Files): this {
    this.stage(files).git(['commit', '--quiet', '--no-verify', '--message=Start']);
    return this;
  }

  /** Runs a program that must succeed. */
  run(program: string, args: string[], input?: string): { ms: number; stdout: string; stderr: string } {
    const options = { cwd: this.#root, env: this.#env, input, encoding: 'utf8', maxBuffer: Infinity } as const;
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(program, args, options);
    if (status !== 0) throw new UserError(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
    return { ms: performance.now() - start, stdout, stderr };
  }

  ocrHooks(args: string[], input?: string): { ms: number; megabytes: number; stdout: string } {
    const { ms, stdout, stderr } = this.run(process.execPath, ['--import', REPORT_MEMORY, programPath, ...args], input);
    return { ms, stdout, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
  }
}
