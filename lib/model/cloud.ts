import { join } from 'node:path';
import { personalConfigDir } from '../config/paths.ts';
import type { ModelSettings } from '../config/types.ts';
import { ModelError } from './model-error.ts';

/** A local Ollama passes requests for these on to its cloud. */
export function isCloudName(name: string): boolean {
  return /:([^:/]*-)?cloud$/i.test(name.trim());
}

export function refuseCloud({ name, allow_cloud }: ModelSettings): void {
  if (allow_cloud) return;
  throw new ModelError(
    'refused',
    `${name} is a cloud model, so no code was sent to it`,
    `Choose a local model, or set model.allow_cloud to true in ${join(personalConfigDir(), 'config.yaml')}.`,
  );
}
