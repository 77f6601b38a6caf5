import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readState, tryWriteState } from '../store/state-file.ts';
import { digestOf } from '../text/digest.ts';
import { readTextFile } from './text-file.ts';
import type { Config } from './types.ts';

export type CheckedSettings = Pick<Config, 'personal' | 'team'>;

/** Loading the YAML and schema libraries is a tenth of a hook's time, so what `check` made of the files is kept. */
export async function keptOrChecked(
  files: (string | undefined)[],
  stateDir: string,
  check: () => Promise<CheckedSettings>,
): Promise<CheckedSettings> {
  const store = join(stateDir, 'checked-config.json');
  const key = keyOf(files);
  const isCurrent = (kept: CheckedSettings & { key: string }): boolean =>
    kept.key === key && Boolean(kept.personal && kept.team);
  const kept = key && readState(store, isCurrent);
  if (kept) return kept;
  const settings = await check();
  // A webhook's address is a secret, which is not copied.
  const holdsSecret = Object.values(settings).some(({ notifications }) => notifications?.some(({ url }) => url));
  if (!holdsSecret && key === keyOf(files)) tryWriteState(store, { key, ...settings });
  return settings;
}

/** Changes with the files' text, and with the program, whose next release may read them otherwise. */
function keyOf(files: (string | undefined)[]): string | undefined {
  try {
    const { ctimeMs, size } = statSync(new URL(import.meta.url));
    return digestOf(ctimeMs, size, ...files.map((file) => file && readTextFile(file)));
  } catch {
    // The check names the file that cannot be read.
    return undefined;
  }
}
