import { addedText, removedText } from '../../change/lines.ts';
import { linesHolding } from './search.ts';
import { quoted, type Site } from './site.ts';

const SETTINGS = /\.(jsonc?|ya?ml|toml|ini|cfg|conf|properties)$/i;
/** Tools read these, not the project's code. */
const MANIFEST = /(^|\/)(\.[^/]+|package\.json|composer\.json|[jt]sconfig[^/]*|Cargo\.toml|pyproject\.toml)($|\/)/;
const KEY = /^[\s-]*["']?([A-Za-z_][\w.-]{2,80})["']?\s*[:=]/;
const MAX_KEYS = 4;

/** Where code reads a key whose value the change alters, or which it removes. */
export async function configKeyFacts(site: Site): Promise<string[]> {
  const { file, hunks } = site;
  if (!SETTINGS.test(file.path) || MANIFEST.test(file.path)) return [];
  const added = new Set(hunks.flatMap((hunk) => addedText(file, hunk)).map(withoutComma));
  const removed = hunks.flatMap((hunk) => removedText(file, hunk)).filter((line) => !added.has(withoutComma(line)));
  const keys = [...new Set(keysIn(removed))].slice(0, MAX_KEYS);
  const kept = new Set(keysIn(file.after));
  const lines = (await linesHolding(site, keys)).filter(({ path }) => !SETTINGS.test(path));
  return keys.flatMap((key) => {
    const read = new RegExp(`[."'\`{$]${key.replaceAll('.', '\\.')}(?![\\w(-])`);
    const use = lines.find(({ code }) => read.test(code));
    return use ? `${key} is ${kept.has(key) ? 'read' : 'gone, yet read'} in ${quoted(use)}` : [];
  });
}

function keysIn(lines: string[]): string[] {
  return lines.flatMap((line) => KEY.exec(line)?.[1] ?? []);
}

function withoutComma(line: string): string {
  return line.trim().replace(/,$/, '');
}
