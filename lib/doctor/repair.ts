import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelSettings } from '../config/types.ts';
import { messageOf } from '../errors.ts';
import { megabytes } from '../limits.ts';
import { ModelError } from '../model/model-error.ts';
import { ollamaClient } from '../model/ollama.ts';
import type { Progress } from '../review/context.ts';

const START_MS = 30_000;
const POLL_MS = 250;
/** Checking a large file's digest sends no progress for a while. */
const PULL_SILENCE_MS = 5 * 60 * 1000;
const BAR_CELLS = 20;

/** Starts `ollama serve` to outlive this process, and returns its process id once it answers. */
export async function startOllama(endpoint: URL, settings: ModelSettings): Promise<number | undefined> {
  const env = { ...process.env, OLLAMA_HOST: endpoint.origin, ...(!settings.allow_cloud && { OLLAMA_NO_CLOUD: '1' }) };
  const server = spawn('ollama', ['serve'], {
    env,
    cwd: homedir(),
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  });
  await once(server, 'spawn').catch(() => {
    const remedy = 'Install it from https://ollama.com/download, and run `ocr-hooks doctor --fix` again.';
    throw new ModelError('unreachable', 'Ollama is not running, and there is no `ollama` on PATH', remedy);
  });
  server.unref();
  const signal = AbortSignal.timeout(START_MS);
  const answers = (): Promise<boolean> =>
    ollamaClient(endpoint, settings, signal)
      .list()
      .then(Boolean, () => false);
  while (!signal.aborted && server.exitCode === null) {
    if (await answers()) return server.pid;
    await sleep(POLL_MS);
  }
  throw new ModelError('unreachable', '`ollama serve` did not come up', 'Run it yourself to see why.');
}

export async function pullModel(endpoint: URL, settings: ModelSettings, progress: Progress): Promise<void> {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), PULL_SILENCE_MS);
  try {
    const steps = await ollamaClient(endpoint, settings, silence.signal).pull({ model: settings.name, stream: true });
    for await (const { status, total, completed = 0 } of steps) {
      timer.refresh();
      progress.update(
        `Pulling ${settings.name}: ${total ? `${bar(completed / total)} of ${megabytes(total)}` : status}`,
      );
    }
  } catch (error) {
    const cause = silence.signal.aborted ? 'the download stalled' : messageOf(error);
    const remedy = 'Check model.name and the network, and run `ocr-hooks doctor --fix` again: the download resumes.';
    throw new ModelError('missing', `pulling ${settings.name} failed: ${cause}`, remedy);
  } finally {
    clearTimeout(timer);
  }
}

/** It moves in whole cells, so that a log gets few lines. */
function bar(share: number): string {
  const filled = Math.floor(Math.min(1, share) * BAR_CELLS);
  return `[${'#'.repeat(filled).padEnd(BAR_CELLS, '-')}] ${(filled * 100) / BAR_CELLS}%`;
}
