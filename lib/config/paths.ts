import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { UserError } from '../errors.ts';

export const TEAM_FOLDER = '.ocr-hooks';
export const OPEN_CODE_REVIEW_FILE = '.opencodereview/rule.json';

export function personalConfigDir(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'ocr-hooks');
}

/** What holds for all of the person's repositories: each model's trust and speed. */
export function personalStateDir(): string {
  return join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'ocr-hooks');
}

/** Finds `<stem>.yaml` or `<stem>.yml`, in any letter case. */
export function findYamlFile(folder: string, stem: string): string | undefined {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const names = readdirSync(folder).filter((name) => [`${stem}.yaml`, `${stem}.yml`].includes(name.toLowerCase()));
  if (names.length > 1) throw new UserError(`${folder} holds both ${names.join(' and ')}. Merge them into one.`);
  return names[0] && join(folder, names[0]);
}

/** From the repository's root, with git's slashes. */
export function shownPath(root: string, file: string): string {
  return relative(root, file).split(sep).join('/');
}
