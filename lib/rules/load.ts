import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { TEAM_FOLDER } from '../config/paths.ts';
import { UserError } from '../errors.ts';
import { packageRoot } from '../package-root.ts';
import type { Rule } from './types.ts';

/** The built-in packs, compiled by the bundler: JSON loads in a fraction of the time that YAML takes. */
export const COMPILED_PACKS: string = join(packageRoot, 'dist', 'packs.json');

/** `extraPaths` are the files or folders given by --rules. */
export async function loadRules(root: string, extraPaths: string[] = []): Promise<Rule[]> {
  const builtIn: Rule[] = JSON.parse(readFileSync(COMPILED_PACKS, 'utf8'));
  return [...builtIn, ...(await readRuleFiles(teamRuleFiles(root, extraPaths), root))];
}

/** The built-in packs from their sources, which alone hold their examples. */
export function readPacks(): Promise<Rule[]> {
  return readRuleFiles(ruleFilesIn(join(packageRoot, 'rules')), packageRoot);
}

export function teamRuleFiles(root: string, extraPaths: string[] = []): string[] {
  const missing = extraPaths.find((path) => !existsSync(path));
  if (missing) throw new UserError(`--rules: ${missing} does not exist. Check the path.`);
  const files = [join(root, TEAM_FOLDER, 'rules'), ...extraPaths.map((path) => resolve(path))].flatMap(ruleFilesIn);
  return [...new Set(files)];
}

export function ruleFilesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => /\.ya?ml$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}

export async function readRuleFiles(files: string[], root: string): Promise<Rule[]> {
  if (files.length === 0) return [];
  const [{ parseRules }, { readTextFile }] = await Promise.all([import('./parse.ts'), import('../config/yaml.ts')]);
  return files.flatMap((file) => parseRules(readTextFile(file), relative(root, file)));
}
