import { posix } from 'node:path';
import { analysedLanguage } from './languages/index.ts';
import { pythonModule } from './languages/python.ts';
import type { Project } from './project.ts';
import { type Definition, type Import, type Module, type Outline, RESULT, type Target, WHOLE_MODULE } from './types.ts';

/** A line that a name was followed through. */
export interface Step {
  path: string;
  line: number;
  name: string;
}

export interface Found {
  state: 'found';
  path: string;
  /** Overloads, or one for each platform. None for a module. */
  definitions: Definition[];
  owner?: Definition;
  /** Reached through an instance rather than through its type. */
  onInstance?: boolean;
  /** The chain went on into something that cannot be followed. */
  isPartial?: boolean;
  trail: Step[];
}

/** `missing` is certain. Whatever is doubtful is `unknown`, and never reported. */
export type Resolution = Found | { state: 'missing' } | { state: 'unknown' };

const MISSING: Resolution = { state: 'missing' };
const UNKNOWN: Resolution = { state: 'unknown' };
const MAX_STEPS = 16;

/** Follows a use in the file `from` through imports and re-exports to what it names. */
export async function resolve(project: Project, from: string, target: Target, trail: Step[] = []): Promise<Resolution> {
  const language = analysedLanguage(from);
  if (!language || trail.length > MAX_STEPS) return UNKNOWN;
  if (target.module !== undefined) {
    return inModule(project, await language.locate(target.module, from, project), target.chain, trail);
  }
  const outline = await project.outline(from);
  const [name = '', ...rest] = target.chain;
  if (!outline) return UNKNOWN;
  const own = await inScope(project, from, outline, target.chain, trail);
  if (own) return own;
  if (language.packages) {
    const files = await language.packages.siblings(from, outline, project);
    const sibling = await inModule(project, { files }, target.chain, trail, outline.packageName);
    if (sibling.state !== 'missing') return sibling;
  }
  const starred = await throughWildcards(project, from, outline.imports, target.chain, trail);
  if (starred.state === 'found') return starred;
  if (language.packages) return language.packages.builtIn.test(name) || outline.isOpen ? UNKNOWN : starred;
  // A Rust path may start with a crate's name, `crate` or `super`.
  const crate = language.family === 'rust' ? await language.locate(name, from, project) : undefined;
  return crate?.files.length ? inModule(project, crate, rest, trail) : UNKNOWN;
}

async function inModule(
  project: Project,
  module: Module,
  chain: string[],
  trail: Step[],
  packageName?: string,
): Promise<Resolution> {
  const [name, ...rest] = chain;
  const [first] = module.files;
  const packages = first && module.files.map(analysedLanguage).find(Boolean)?.packages;
  if (name === undefined && (packages || !first)) {
    const path = first ?? module.folder;
    return path ? { state: 'found', path, definitions: [], trail: [...trail, { path, line: 0, name: '' }] } : MISSING;
  }
  const files = packages
    ? await declaring(project, module.files, packages.declaration(escaped(name ?? '')))
    : module.files;
  const results = await Promise.all(files.map((path) => inFile(project, path, chain, trail, packageName)));
  if (module.folder && name && merge(results).state !== 'found') {
    results.push(await inModule(project, await pythonModule(posix.join(module.folder, name), project), rest, trail));
  }
  return merge(results);
}

async function inFile(
  project: Project,
  path: string,
  chain: string[],
  trail: Step[],
  packageName?: string,
): Promise<Resolution> {
  const outline = await project.outline(path);
  if (!outline) return UNKNOWN;
  if (packageName && outline.packageName !== packageName) return MISSING;
  const language = analysedLanguage(path);
  const exported = (name: string): Import[] => outline.exports.filter((each) => each.as === name);
  const isInterop = outline.isCommonJs && chain[0] === 'default' && exported('default').length === 0;
  const names = isInterop ? chain.slice(1) : chain;
  const [name, ...rest] = names;
  const [whole] = exported(WHOLE_MODULE);
  if (whole && exported(name ?? '').length === 0) {
    const result = await follow(project, path, whole, names, trail);
    if (result.state === 'found' || name) return result.state === 'missing' ? UNKNOWN : result;
  }
  if (name === undefined)
    return { state: 'found', path, definitions: [], trail: [...trail, { path, line: 0, name: '' }] };
  if (language?.family === 'rust' && name === 'super')
    return resolve(project, path, { module: name, chain: rest, line: 0 }, trail);

  const direct = exported(name).at(-1);
  if (language?.hasExplicitExports && direct) return follow(project, path, direct, rest, trail);
  const own = language?.hasExplicitExports
    ? undefined
    : await inScope(project, path, outline, names, trail, !language?.packages);
  if (own) return own;
  const wildcards = language?.packages || name === 'default' ? [] : [...outline.exports, ...outline.imports];
  const starred = await throughWildcards(project, path, [...new Set(wildcards)], names, trail);
  return starred.state === 'missing' && outline.isOpen ? UNKNOWN : starred;
}

/** Undefined if the file neither defines nor imports the name. */
async function inScope(
  project: Project,
  path: string,
  outline: Outline,
  chain: string[],
  trail: Step[],
  withImports = true,
): Promise<Resolution | undefined> {
  const [name = '', ...rest] = chain;
  const isCircular = (each: Import): boolean =>
    trail.some((step) => step.path === path && step.line === each.line && step.name === name);
  const imports = withImports ? outline.imports.filter((each) => each.as === name && !isCircular(each)) : [];
  const definitions = outline.definitions.filter((each) => each.name === name);
  const origins = new Set(imports.map((each) => `${each.module} ${each.chain}`));
  if (origins.size + Math.min(definitions.length, 1) > 1) return UNKNOWN;
  if (imports[0]) return follow(project, path, imports[0], rest, trail);
  return definitions.length > 0 ? descend(project, found(path, definitions, trail), rest) : undefined;
}

function follow(project: Project, path: string, via: Import, rest: string[], trail: Step[]): Promise<Resolution> {
  const step = { path, line: via.line, name: via.as ?? '' };
  // An export's step must not make the import of the same name on that line look circular.
  const name =
    via.module === undefined && via.chain[0] === via.as && via.chain.length === 1 ? `${step.name} ` : step.name;
  return resolve(project, path, { ...via, chain: [...via.chain, ...rest] }, [...trail, { ...step, name }]);
}

async function throughWildcards(
  project: Project,
  path: string,
  imports: Import[],
  chain: string[],
  trail: Step[],
): Promise<Resolution> {
  const results: Resolution[] = [];
  for (const each of imports.filter(({ as }) => as === '*')) {
    if (trail.some((step) => step.path === path && step.name === '*' && step.line === each.line)) continue;
    // Nothing is known of what another project's module offers.
    const isOurs = (await follow(project, path, each, [], trail)).state === 'found';
    results.push(isOurs ? await follow(project, path, each, chain, trail) : UNKNOWN);
  }
  return merge(results);
}

/** Goes on from a definition to its members, and to the members of what it returns. */
async function descend(project: Project, at: Found, chain: string[]): Promise<Resolution> {
  const [next, ...rest] = chain;
  const [definition] = at.definitions;
  if (next === undefined || !definition) return at;
  const partial: Resolution = { ...at, isPartial: true };
  if (definition.kind !== 'type') {
    const returns = next === RESULT && at.definitions.length === 1 && definition.returns;
    const result = returns && (await resolve(project, at.path, { chain: [...returns, ...chain], line: 0 }, at.trail));
    return result && result.state === 'found' ? result : partial;
  }
  if (next === RESULT)
    return rest.length > 0 && !at.onInstance ? descend(project, { ...at, onInstance: true }, rest) : partial;
  for (const path of await filesWithMembers(project, at.path, next)) {
    const outline = await project.outline(path);
    if (!outline) return UNKNOWN;
    const members = outline.definitions.filter((each) => each.name === `${definition.name}.${next}`);
    const onInstance = at.onInstance && members[0]?.kind !== 'type';
    if (members.length > 0)
      return descend(project, { ...found(path, members, at.trail), owner: definition, onInstance }, rest);
  }
  return at.definitions.every((each) => each.isClosed) ? MISSING : partial;
}

/** Go's methods may be anywhere in their type's package. */
async function filesWithMembers(project: Project, path: string, name: string): Promise<string[]> {
  if (!path.endsWith('.go')) return [path];
  const siblings = (await project.filesIn(posix.dirname(path))).filter((each) => each.endsWith('.go') && each !== path);
  return [path, ...(await declaring(project, siblings, new RegExp(`\\)\\s*${escaped(name)}\\(`)))];
}

async function declaring(project: Project, paths: string[], declaration: RegExp): Promise<string[]> {
  const texts = await Promise.all(paths.map((path) => project.text(path)));
  return paths.filter((_, index) => texts[index] === undefined || declaration.test(texts[index]));
}

function escaped(name: string): string {
  return name.replace(/[^\p{L}\w]/gu, '\\$&');
}

function found(path: string, definitions: Definition[], trail: Step[]): Found {
  const steps = definitions.map(({ name, startLine }) => ({ path, line: startLine, name }));
  return { state: 'found', path, definitions, trail: [...trail, ...steps.slice(0, 1)] };
}

/** Of several places where a name may be, any that has it will do. */
function merge(results: Resolution[]): Resolution {
  const all = results.filter((result) => result.state === 'found');
  if (all[0]) return { ...all[0], definitions: all.flatMap((each) => each.definitions) };
  return results.some((result) => result.state === 'unknown') ? UNKNOWN : MISSING;
}
