import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../lib/errors.ts';
import { findOnPath } from '../../lib/install/tools.ts';
import { cachePath } from './cache.ts';

export interface Program {
  path: string;
  env: NodeJS.ProcessEnv;
}

const INSTALLERS = ['micromamba', 'mamba', 'conda'];
const REMEDY = 'Install Ollama from https://ollama.com/download, and run this again.';

/** The person's Ollama, with their models; or else conda-forge's, which keeps everything in the cache folder. */
export function findOllama(): Program {
  const own = findOnPath('ollama');
  if (own) return { path: own, env: {} };
  const prefix = cachePath('ollama');
  const cached = (): string | undefined => findOnPath('ollama', [join(prefix, 'bin'), join(prefix, 'Library', 'bin')]);
  if (!cached()) installInto(prefix);
  const path = cached();
  if (!path) throw new UserError(`conda-forge's package left no ollama in ${prefix}. ${REMEDY}`);
  return { path, env: { HOME: cachePath(), OLLAMA_MODELS: cachePath('models') } };
}

function installInto(prefix: string): void {
  const installer = INSTALLERS.map((name) => findOnPath(name)).find(Boolean);
  if (!installer) throw new UserError(`Neither ollama nor any of ${INSTALLERS.join(', ')} is on PATH. ${REMEDY}`);
  console.error(`Installing conda-forge's Ollama into ${prefix}.`);
  rmSync(prefix, { recursive: true, force: true });
  const source = ['--override-channels', '--channel', 'conda-forge', 'ollama=*=cpu*'];
  const { status } = spawnSync(installer, ['create', '--quiet', '--yes', '--prefix', prefix, ...source], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  rmSync(prefix, { recursive: true, force: true });
  throw new UserError(`${installer} could not install Ollama. ${REMEDY}`);
}
