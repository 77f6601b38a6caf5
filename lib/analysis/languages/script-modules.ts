import { posix } from 'node:path';
import { foldersAbove } from '../paths.ts';
import type { Project } from '../project.ts';
import type { Module } from '../types.ts';

interface CompilerOptions {
  baseUrl?: unknown;
  paths?: Record<string, unknown>;
}

const EXTENSIONS = 'ts tsx d.ts mts cts js jsx mjs cjs json vue svelte coffee node'.split(' ');
const PLATFORMS = ['', '.native', '.web', '.ios', '.android'];
const ENDINGS = ['', '/package.json'].concat(
  ['', '/index'].flatMap((index) => PLATFORMS.flatMap((on) => EXTENSIONS.map((each) => `${index}${on}.${each}`))),
);

/** Every file that Node, TypeScript or a bundler might pick. A name need only be in one of them. */
export async function locateScript(specifier: string, from: string, project: Project): Promise<Module> {
  const isRelative = /^\.\.?(\/|$)/.test(specifier);
  const bases = isRelative ? [posix.join(posix.dirname(from), specifier)] : await aliased(specifier, from, project);
  const candidates = bases.flatMap((base) => {
    // TypeScript is imported by the name of what it compiles to.
    const sources = ['ts', 'tsx', 'd.ts'].map((extension) => base.replace(/\.([cm]?)jsx?$/, `.$1${extension}`));
    const stem = base.replace(/\/$/, '');
    return [...sources, ...ENDINGS.map((ending) => (stem + ending).replace(/^\.\//, ''))];
  });
  return { files: await project.existing([...new Set(candidates)]) };
}

/** Applies `paths` and `baseUrl` of the nearest tsconfig.json or jsconfig.json. */
async function aliased(specifier: string, from: string, project: Project): Promise<string[]> {
  const [config] = await project.existing(
    foldersAbove(from).flatMap((folder) => ['tsconfig.json', 'jsconfig.json'].map((name) => posix.join(folder, name))),
  );
  if (!config) return [];
  const { parse } = await import('jsonc-parser');
  const { baseUrl, paths }: CompilerOptions = parse((await project.text(config)) ?? '')?.compilerOptions ?? {};
  const base = posix.join(posix.dirname(config), String(baseUrl ?? '.'));
  const mapped = Object.entries(paths ?? {}).flatMap(([pattern, targets]) => {
    const [prefix = '', suffix] = pattern.split('*');
    const fits =
      suffix === undefined ? specifier === prefix : specifier.startsWith(prefix) && specifier.endsWith(suffix);
    const middle = specifier.slice(prefix.length, specifier.length - (suffix ?? '').length);
    return fits ? [targets].flat().map((target) => String(target).replace('*', () => middle)) : [];
  });
  return [...mapped, ...(baseUrl ? [specifier] : [])].map((path) => posix.join(base, path));
}
