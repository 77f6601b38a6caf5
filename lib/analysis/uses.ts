import type { Change } from '../change/types.ts';
import { freeTrees } from '../code/free-trees.ts';
import { treeOf } from '../code/tree.ts';
import { splitLines } from '../text/decode.ts';
import { inBatches } from './groups.ts';
import { analysedLanguage } from './languages/index.ts';
import { filesMentioning, type Sought } from './mentions.ts';
import { parseText } from './outline.ts';
import { moduleWord } from './paths.ts';
import { type Project, projectsOf } from './project.ts';
import { ReferenceReader } from './references.ts';
import { type Import, type Outline, type Reference, WHOLE_MODULE } from './types.ts';

export interface Use extends Reference {
  path: string;
  code: string;
  /** The line above, which may say that an error is expected. */
  lineAbove: string;
}

const PARSED_AT_ONCE = 50;

/** The words under which other files know one of the file's declarations. */
export function wordsIn(outline: Outline | undefined, path: string, name: string): Sought[] {
  const aliases = (outline?.exports ?? []).flatMap((each) => (each.chain.join('.') === name ? (each.as ?? []) : []));
  return [...new Set([name.split(/[.:]/).at(-1) ?? name, ...aliases])].map((word) => ({
    word: word === 'default' || word === WHOLE_MODULE ? moduleWord(path) : word,
    origin: path,
  }));
}

/** Every import and use that may be of what is sought. `resolve` tells which of them are. */
export async function findUses(change: Change, sought: Sought[], excluded: string[]): Promise<Use[]> {
  const { after } = projectsOf(change);
  const mentions = await filesMentioning(change, sought, excluded);
  // `export { a as b }` gives the name a second life.
  const renamed: Sought[] = [];
  const uses: Use[][] = [];
  const read = async (files: Map<string, string[]>): Promise<void> => {
    for (const batch of inBatches([...files], PARSED_AT_ONCE)) {
      uses.push(...(await Promise.all(batch.map(([path, words]) => usesIn(after, path, words)))));
      await freeTrees();
    }
  };
  await read(mentions);
  const known = new Set(sought.map(({ word }) => word));
  for (const [path, words] of mentions) {
    for (const each of (await after.outline(path))?.exports ?? []) {
      const isAlias = each.as && each.chain.length > 0 && !known.has(each.as) && leadsTo(each, words);
      if (isAlias) renamed.push({ word: each.as === 'default' ? moduleWord(path) : (each.as ?? ''), origin: path });
    }
  }
  await read(await filesMentioning(change, renamed, excluded));
  return [...new Map(uses.flat().map((use) => [JSON.stringify(use), use])).values()];
}

export async function usesIn(project: Project, path: string, words: string[]): Promise<Use[]> {
  const text = (await project.text(path)) ?? '';
  const file = project.changeTo(path);
  const root = file ? treeOf(file) : parseText(path, text);
  const outline = await project.outline(path, root);
  const syntax = analysedLanguage(path)?.syntax;
  if (!root || !outline || !syntax) return [];

  const passedOn = outline.exports.filter((each) => each.module !== undefined);
  const imports = [...new Set([...outline.imports, ...passedOn])].filter((each) => leadsTo(each, words));
  const aliases = imports.flatMap((each) => each.as ?? []);
  const references = new ReferenceReader(root, outline, syntax).usesOf([...words, ...aliases]);
  const manners = new Map(outline.imports.map((each) => [each.as, each.manner]));
  const lines = splitLines(text);
  return [
    ...imports.map(({ module, chain, line, manner }) => ({ module, chain, line, manner, isImport: true })),
    ...references.map((each) => ({ ...each, manner: manners.get(each.chain[0]) })),
  ].map((each) => ({ ...each, path, code: lines[each.line - 1]?.trim() ?? '', lineAbove: lines[each.line - 2] ?? '' }));
}

function leadsTo({ module, chain }: Import, words: string[]): boolean {
  return [...chain, ...(module?.match(/\w+/g) ?? [])].some((name) => words.includes(name));
}
