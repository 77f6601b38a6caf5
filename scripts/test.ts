import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, normalize } from 'node:path';
import { parseArgs } from 'node:util';
import { EXIT, UserError } from '../lib/errors.ts';
import { provideModel } from './ollama/provide.ts';
import { SMOLLM_135M } from './ollama/smollm.ts';

const REAL = join('test', 'real');

/** Node 20's runner expands no glob, and finds no TypeScript file by itself. */
function testFiles(paths: string[]): string[] {
  return readdirSync('test', { recursive: true, encoding: 'utf8' })
    .map((name) => join('test', name))
    .filter((file) => file.endsWith('.test.ts'))
    .filter((file) => paths.length === 0 || paths.some((path) => file.startsWith(normalize(path))))
    .sort();
}

async function passes(files: string[], env: NodeJS.ProcessEnv = {}): Promise<boolean> {
  if (files.length === 0) return true;
  const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
  const args = ['--import', 'tsx', ...flags, ...files];
  const runner = spawn(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  process.on('exit', () => runner.kill());
  return (await once(runner, 'exit'))[0] === 0;
}

/** Without these variables, the tests in test/real skip, or fail in CI. */
async function realModel(): Promise<NodeJS.ProcessEnv> {
  try {
    const { endpoint, name } = await provideModel(SMOLLM_135M);
    console.error(`Testing against ${name} at ${endpoint}.`);
    return { TEST_ENDPOINT: endpoint, TEST_MODEL: name };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`There is no real model to test against. ${error.message}`);
    return {};
  }
}

// An exit stops the server; a signal alone would not.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(EXIT.interrupted));

const { positionals, values } = parseArgs({ allowPositionals: true, options: { 'no-real': { type: 'boolean' } } });
const files = testFiles(positionals);
if (files.length === 0) throw new Error(`No test file lies under ${positionals.join(' or ')}.`);
const real = values['no-real'] ? [] : files.filter((file) => file.startsWith(REAL));

// The real model runs last, with the processor to itself.
const scriptedPass = await passes(files.filter((file) => !file.startsWith(REAL)));
const realPass = real.length === 0 || (await passes(real, await realModel()));
process.exitCode = scriptedPass && realPass ? 0 : 1;
