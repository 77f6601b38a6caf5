import { spawn } from 'node:child_process';
import { mkdirSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../lib/errors.ts';
import { requestJson } from '../../lib/model/http.ts';
import { cachePath } from './cache.ts';
import type { Program } from './program.ts';
import { unusedAddress } from './unused-address.ts';

const ANSWER_MS = 5000;
const START_MS = 60_000;

/** The models that the server has, or undefined where no Ollama answers. */
export async function modelsAt(endpoint: string): Promise<string[] | undefined> {
  const signal = AbortSignal.timeout(ANSWER_MS);
  return requestJson<{ models: { name: string }[] }>(`${endpoint}/api/tags`, undefined, { signal })
    .then(({ models }) => models.map(({ name }) => name))
    .catch(() => undefined);
}

/** Serves on a free loopback port until this process ends, and returns the address. */
export async function startServer({ path, env }: Program): Promise<string> {
  const endpoint = await unusedAddress();
  mkdirSync(cachePath(), { recursive: true });
  const logFile = cachePath('ollama.log');
  const log = openSync(logFile, 'w');
  const server = spawn(path, ['serve'], {
    env: { ...process.env, ...env, OLLAMA_HOST: endpoint, OLLAMA_NO_CLOUD: '1' },
    stdio: ['ignore', log, log],
  });
  server.unref();
  process.on('exit', () => server.kill());

  const deadline = Date.now() + START_MS;
  while (!(await modelsAt(endpoint))) {
    if (server.exitCode !== null || Date.now() > deadline) {
      throw new UserError(`\`${path} serve\` did not start. Its log is ${logFile}.`);
    }
    await sleep(200);
  }
  return endpoint;
}
