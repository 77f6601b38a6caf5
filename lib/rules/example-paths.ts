import { isTestPath, languageOf } from '../change/file-kind.ts';
import { PARSED_LANGUAGES } from '../code/tree.ts';
import { type FileKind, rulesFor } from './select.ts';
import type { Rule } from './types.ts';

const EXTENSIONS = `js ts tsx py go java rs c cpp cs kt scala swift rb php lua dart ex hs sh ps1 sql html vue svelte css
  json yaml toml xml tf md txt dat`.split(/\s+/);
const NAMES = [...EXTENSIONS.map((extension) => `example.${extension}`), 'Dockerfile'];

export function kindOf(path: string): FileKind {
  return { path, language: languageOf(path), isTest: isTestPath(path) };
}

/** Where an example without a path is tried: one file that the rule covers in each of its languages. */
export function examplePaths(rule: Rule): string[] {
  const globs = rule.paths ?? ['**', ...(rule.scope ?? []).flatMap((entry) => entry.path ?? [])];
  const candidates = globs.flatMap((glob) => NAMES.flatMap((name) => pathsLike(glob, name))).map(kindOf);
  const covered = candidates.filter((file) => rulesFor(file, [rule]).length > 0);
  const languages = rule.languages ?? (rule.ast ? PARSED_LANGUAGES : [covered[0]?.language]);
  return languages.flatMap((language) => covered.find((file) => file.language === language)?.path ?? []);
}

/** The glob may name files, or a folder that holds `name`. */
function pathsLike(glob: string, name: string): string[] {
  const path = glob
    .replace(/\{([^,}]*)[^}]*\}/g, '$1')
    .replace(/\[(.)[^\]]*\]/g, '$1')
    .replace(/^\.?\/|\/$|\*\*\//g, '')
    .replace(/(?<=^|\/)\*+$/, name)
    .replace(/\*+/g, 'example')
    .replaceAll('?', 'x');
  return [path, `${path}/${name}`];
}
