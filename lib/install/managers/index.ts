import type { Manager } from '../types.ts';
import { git } from './git.ts';
import { husky } from './husky.ts';
import { lefthook } from './lefthook.ts';
import { preCommit } from './pre-commit.ts';

/** The first that a repository uses is chosen. husky leads because its core.hooksPath silences the others. */
export const MANAGERS: Manager[] = [husky, lefthook, preCommit, git];
