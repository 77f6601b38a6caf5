import type { Change } from '../change/types.ts';
import { append } from './groups.ts';
import { filesMentioning } from './mentions.ts';
import { projectsOf } from './project.ts';
import { resolve } from './resolve.ts';
import { type Use, usesIn, wordsIn } from './uses.ts';

/** A file that calls a function this often has shown how. */
const MAX_USES_IN_A_FILE = 20;

/** The uses of some of a file's declarations, by name, in the `most` files likeliest to hold them. Its own come last. */
export async function usersOf(
  change: Change,
  path: string,
  names: string[],
  excluded: string[],
  most: number,
): Promise<Map<string, Use[]>> {
  const { after } = projectsOf(change);
  const outline = await after.outline(path);
  const isShared = (name: string): boolean =>
    outline?.definitions.some((each) => each.name === name && !each.isPrivate) ?? false;
  const sought = (list: string[]) => list.flatMap((name) => wordsIn(outline, path, name));
  const mentions = await filesMentioning(change, sought(names.filter(isShared)), excluded, most);
  mentions.delete(path);
  if (names.length > 0)
    mentions.set(
      path,
      sought(names).map(({ word }) => word),
    );

  const inFiles = await Promise.all([...mentions].map(([user, words]) => usesIn(after, user, words)));
  const uses = inFiles.flatMap((each) => each.slice(0, MAX_USES_IN_A_FILE));
  const targets = await Promise.all(uses.map((use) => resolve(after, use.path, use)));
  const users = new Map<string, Use[]>();
  for (const [index, use] of uses.entries()) {
    const target = targets[index];
    if (target?.state !== 'found' || target.path !== path || (target.isPartial && use.call)) continue;
    append(users, target.definitions[0]?.name ?? '', use);
  }
  return users;
}
