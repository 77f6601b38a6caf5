import { join } from 'node:path';
import type { Repository } from '../git/repository.ts';
import { readState, writeState } from '../store/state-file.ts';
import type { Config, ConfigFile } from './types.ts';

/** Something that sends code away or runs a command, which a repository's config alone may not ask for. */
export interface Permission {
  kind: 'endpoint' | 'lint' | 'notification';
  value: string;
}

type Notification = NonNullable<ConfigFile['notifications']>[number];

export function notificationPermission(target: Notification): Permission {
  return { kind: 'notification', value: JSON.stringify(target) };
}

export function permissionsIn(file: ConfigFile): Permission[] {
  const permissions = (file.notifications ?? []).map(notificationPermission);
  if (file.model?.endpoint) permissions.push({ kind: 'endpoint', value: file.model.endpoint });
  if (file.lint?.command) permissions.push({ kind: 'lint', value: file.lint.command });
  return permissions;
}

/** True if the person's own config asks for the same, or they ran `ocr-hooks allow` in this clone. */
export function isPermitted(repo: Repository | undefined, config: Config, wanted: Permission): boolean {
  const recorded = (repo && readState<Permission[]>(consentFile(repo), Array.isArray)) ?? [];
  return [...permissionsIn(config.personal), ...recorded].some(
    (granted) => granted?.kind === wanted.kind && granted.value === wanted.value,
  );
}

export function recordConsent(repo: Repository, permissions: Permission[]): void {
  writeState(consentFile(repo), permissions);
}

function consentFile(repo: Repository): string {
  return join(repo.stateDir, 'consent.json');
}
