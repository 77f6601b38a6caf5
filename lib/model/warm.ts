import { spawn } from 'node:child_process';
import { loadConfig } from '../config/load.ts';
import { openRepository } from '../git/repository.ts';
import { programPath } from '../package-root.ts';
import { connectModel } from './connect.ts';

const LONGEST_LOAD_MS = 10 * 60 * 1000;

/** Ollama cancels a load when its client leaves, so a process of its own stays connected after the hook has ended. */
export function startWarming(cwd: string | undefined): void {
  const args = [programPath, 'warm'];
  spawn(process.execPath, args, { cwd, detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', () => {})
    .unref();
}

export async function warm(): Promise<void> {
  const repo = await openRepository();
  const signal = AbortSignal.timeout(LONGEST_LOAD_MS);
  await (await connectModel(await loadConfig(repo.root), repo, signal)).load(signal);
}
