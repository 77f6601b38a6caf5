import { languageOf } from '../change/file-kind.ts';
import type { FileChange } from '../change/types.ts';
import { parseTree, type SgNode, treeOf } from '../code/tree.ts';
import { splitLines } from '../text/decode.ts';
import { analysedLanguage } from './languages/index.ts';
import type { Outline } from './types.ts';

const outlines = new WeakMap<string[], Outline | undefined>();

export function parseText(path: string, text: string): SgNode | undefined {
  return parseTree(languageOf(path), `${splitLines(text).join('\n')}\n`);
}

export function outlineOfTree(path: string, root: SgNode | undefined): Outline | undefined {
  const outline = root && analysedLanguage(path)?.outline(root, path);
  if (!outline || !root.find({ rule: { kind: 'ERROR' } })) return outline;
  // What the parser stumbled over may have held any name or parameter.
  const definitions = outline.definitions.map((each) => ({ ...each, signatures: undefined, isClosed: false }));
  return { ...outline, definitions, isOpen: true };
}

export function outlineOf(file: FileChange, side: 'before' | 'after'): Outline | undefined {
  const lines = file[side];
  if (file.fragmentary || file.unread) return undefined;
  if (!outlines.has(lines)) {
    const path = side === 'before' ? file.oldPath : file.path;
    const root = languageOf(path) === file.language ? treeOf(file, side) : parseText(path, lines.join('\n'));
    outlines.set(lines, outlineOfTree(path, root));
  }
  return outlines.get(lines);
}
