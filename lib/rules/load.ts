import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { TEAM_FOLDER } from '../config/paths.ts';
import { UserError } from '../errors.ts';
import { packageRoot } from '../package-root.ts';
import type { Rule } from './types.ts';

/** The built-in packs, compiled by the bundler: JSON loads in a fraction of the time that YAML takes. */
export const COMPILED_PACKS: string = join(packageRoot, 'dist', 'packs.json');

/** `extraPaths` are the files or folders given by --rules. */
export async function loadRules(root: string, extraPaths: string[] = []): Promise<Rule[]> {
  return withPacks(await readRuleFiles(teamRuleFiles(root, extraPaths), root));
}

/** A team's rule takes the place of the built-in one with its id. */
export function withPacks(own: Rule[], packs: Rule[] = JSON.parse(readFileSync(COMPILED_PACKS, 'utf8'))): Rule[] {
  const taken = new Set(own.map((rule) => rule.id.toLowerCase()));
  return [...packs.filter((rule) => !taken.has(rule.id)), ...own];
}

/** The built-in packs from their sources, which alone hold their examples. */
export async function readPacks(): Promise<Rule[]> {
  return (await readRuleFiles(ruleFilesIn(join(packageRoot, 'rules')), packageRoot)).map(withAsciiWords);
}

/** ast-grep compiles a rule anew for each file, and its `\w`, which spans all of Unicode, takes most of that time. */
function withAsciiWords(rule: Rule): Rule {
  const inAscii = (key: string, value: unknown): unknown =>
    key === 'regex' ? `${value}`.replace(/\\./g, (escaped) => (escaped === '\\w' ? '[[:word:]]' : escaped)) : value;
  return rule.ast ? { ...rule, ast: JSON.parse(JSON.stringify(rule.ast), inAscii) } : rule;
}

export function teamRuleFiles(root: string, extraPaths: string[] = []): string[] {
  const missing = extraPaths.find((path) => !existsSync(path));
  if (missing) throw new UserError(`--rules: ${missing} does not exist. Check the path.`);
  const files = [join(root, TEAM_FOLDER, 'rules'), ...extraPaths.map((path) => resolve(path))].flatMap(ruleFilesIn);
  return [...new Set(files)];
}

function ruleFilesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  // Links to folders are not followed, since one may lead in a circle or over the whole disk.
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith('.') && (entry.isDirectory() || /\.(ya?ml|md)$/i.test(entry.name)))
    .flatMap((entry) => (entry.isDirectory() ? ruleFilesIn(join(path, entry.name)) : join(path, entry.name)))
    .sort();
}

export async function readRuleFiles(files: string[], root: string): Promise<Rule[]> {
  if (files.length === 0) return [];
  return (await import('./read.ts')).readRules(files, root);
}
