import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { programPath } from '../../lib/package-root.ts';
import { painter, wantsColor } from '../../lib/report/paint.ts';

const GIT_CONFIG = '[user]\nname = Demo\nemail = demo@example.com\n[init]\ndefaultBranch = main\n';
const paint = painter(wantsColor(process.stdout));

/** A repository with a remote. It sees none of the person's git config or state, and goes when the process ends. */
export class Scratch {
  private readonly root: string;
  private readonly env: NodeJS.ProcessEnv;

  constructor(variables: NodeJS.ProcessEnv) {
    const home = realpathSync(mkdtempSync(join(tmpdir(), 'ocr-hooks-demo-')));
    process.on('exit', () => rmSync(home, { recursive: true, force: true }));
    this.root = join(home, 'shop');
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT|OCR_HOOKS)_/.test(name))),
      ...variables,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_GLOBAL: join(home, 'gitconfig'),
      XDG_CONFIG_HOME: home,
      XDG_STATE_HOME: home,
    };
    mkdirSync(this.root);
    this.write({ '../gitconfig': GIT_CONFIG });
    this.quietly('init');
    this.quietly('init', '--bare', '../origin.git');
    this.quietly('remote', 'add', 'origin', '../origin.git');
  }

  stage(files: Record<string, string>): void {
    this.write(files);
    this.quietly('add', '--all');
  }

  quietly(...args: string[]): void {
    execFileSync('git', args, { cwd: this.root, env: this.env, stdio: 'pipe' });
  }

  heading(text: string): void {
    console.log(`\n${paint('bold', text)}`);
  }

  /** Shows the command as a person would type it, runs it, and tells whether it succeeded. */
  async run(program: 'git' | 'ocr-hooks', ...args: string[]): Promise<boolean> {
    console.log(paint('cyan', `$ ${program} ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`));
    const [file, words] = program === 'git' ? [program, args] : [process.execPath, [programPath, ...args]];
    const [code] = await once(spawn(file, words, { cwd: this.root, env: this.env, stdio: 'inherit' }), 'exit');
    console.log(paint('dim', `(exit code ${code})`));
    return code === 0;
  }

  private write(files: Record<string, string>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, name)), { recursive: true });
      writeFileSync(join(this.root, name), content);
    }
  }
}
