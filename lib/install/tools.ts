import { spawnSync } from 'node:child_process';
import { basename, delimiter, join } from 'node:path';
import { UserError } from '../errors.ts';
import { isExecutable } from './edits.ts';
import type { Site } from './types.ts';

const IS_WINDOWS = process.platform === 'win32';

export function findOnPath(name: string, firstIn: string[] = []): string | undefined {
  const folders = [...firstIn, ...(process.env.PATH ?? '').split(delimiter).filter(Boolean)];
  const names = IS_WINDOWS ? [`${name}.exe`, `${name}.cmd`] : [name];
  return folders.flatMap((folder) => names.map((file) => join(folder, file))).find(isExecutable);
}

/** Among the project's dependencies, or else on PATH. */
export function findTool(site: Site, name: string): string | undefined {
  return findOnPath(
    name,
    site.projectDirs.map((folder) => join(folder, 'node_modules', '.bin')),
  );
}

export function requireTool(site: Site, name: string): string {
  const tool = findTool(site, name);
  if (tool) return tool;
  throw new UserError(`${name} is neither a dependency here nor on PATH. Install it, or pass \`--manager git\`.`);
}

export function runTool(site: Site, name: string, args: string[]): string {
  const tool = requireTool(site, name);
  // Only a shell can start a .cmd file. The arguments are our own words.
  const shell = tool.endsWith('.cmd');
  const run = spawnSync(shell ? `"${tool}"` : tool, args, { cwd: site.repo.root, encoding: 'utf8', shell });
  if (run.status === 0) return run.stdout;
  const said = run.error?.message ?? `${run.stdout}${run.stderr}`.trim();
  throw new UserError(`\`${basename(tool)} ${args.join(' ')}\` failed. Mend that, and run the command again.\n${said}`);
}
