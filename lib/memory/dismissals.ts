import { join, relative } from 'node:path';
import { findYamlFile, TEAM_FOLDER } from '../config/paths.ts';
import { maskSecrets } from '../secrets/mask.ts';

export interface Dismissal {
  id: string;
  reason: string;
  /** The rest tells a reader what was dismissed; only the id is matched. */
  rule?: string;
  path?: string;
  message?: string;
  by?: string;
  date?: string;
}

export function findDismissalsFile(root: string): string | undefined {
  return findYamlFile(join(root, TEAM_FOLDER), 'dismissed');
}

/** Empty without a file. Throws a UserError with `file:line` and the cause for a faulty one. */
export async function loadDismissals(root: string): Promise<Dismissal[]> {
  const file = findDismissalsFile(root);
  // The YAML and schema libraries load only where there is a file to read.
  return file ? (await import('./dismissals-file.ts')).readDismissals(file, relative(root, file)) : [];
}

/** Someone may have pasted the very secret to explain why it is harmless. */
export function reasonOf(dismissal: Dismissal): Promise<string> {
  return maskSecrets(dismissal.reason);
}
