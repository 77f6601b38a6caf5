import type { Repository } from '../git/repository.ts';
import type { Edits } from './edits.ts';

export const HOOK_NAMES = ['pre-commit', 'pre-push', 'commit-msg', 'post-index-change'] as const;
export type HookName = (typeof HOOK_NAMES)[number];

/** Where hooks are to be installed. */
export interface Site {
  repo: Repository;
  /** The folder that git runs hooks from. */
  hooksDir: string;
  /** The value of core.hooksPath, and the config file that sets it. */
  hooksPath?: { value: string; scope: string };
  /** Other repositories may run the hooks in `hooksDir` too. */
  isShared: boolean;
  /** From the folder that the command was run in, up to the root. */
  projectDirs: string[];
}

export interface Manager {
  name: string;
  /** Whether the repository already relies on it. */
  isUsed(site: Site): boolean;
  /** Which of `hooks` it will run; plain git runs the rest. Throws, before any change, if it cannot be used. */
  accept(site: Site, hooks: HookName[]): HookName[];
  /** Makes it run exactly these hooks of ours; none is an uninstall. */
  sync(site: Site, hooks: HookName[], edits: Edits): Promise<void>;
  /** The launcher that git would reach through it for this hook, if any. */
  launcherFor(site: Site, hook: HookName): string | undefined;
}
