import { addedLineNumbers } from '../change/lines.ts';
import type { FileChange, Hunk, Unit } from '../change/types.ts';
import { enclosingFunction, functionsIn } from '../code/functions.ts';
import { treeOf } from '../code/tree.ts';
import { MASK, maskedLines } from '../secrets/mask.ts';
import { type Lexeme, lexemesOf } from './lexemes.ts';

/** A stretch of the new file as plain text, for the model to continue. It holds no trace of the old version. */
export interface Passage {
  text: string;
  lexemes: Lexeme[];
  /** The added lines: their number in the file, and their offsets in the text. */
  added: { line: number; start: number; end: number }[];
}

const LINES_ABOVE = 20;
const LINES_ABOVE_AT_LEAST = 6;
const LINES_BELOW = 3;
const LINE_CHARACTERS = 240;
const CALLEES = 3;

/** Hunks that lie far apart get a passage each. */
export async function passagesOf({ file, hunks }: Unit): Promise<Passage[]> {
  const runs: Hunk[][] = [];
  for (const hunk of hunks.filter(({ newCount }) => newCount > 0)) {
    const last = runs.at(-1);
    if (last?.some((near) => hunk.newStart - (near.newStart + near.newCount) <= LINES_ABOVE)) last.push(hunk);
    else runs.push([hunk]);
  }
  const lines = await maskedLines(file.after);
  return runs.map((run) => passageOf(file, lines, addedLineNumbers(run)));
}

function passageOf(file: FileChange, lines: string[], addedLines: number[]): Passage {
  const [first, last] = [Math.min(...addedLines), Math.max(...addedLines)];
  const tree = treeOf(file);
  const span = tree && enclosingFunction(tree, file.language, { startLine: first, endLine: first });
  const wanted = Math.min(span?.startLine ?? 0, first - LINES_ABOVE_AT_LEAST);
  const from = Math.max(1, first - LINES_ABOVE, wanted);
  const to = Math.min(lines.length, last + LINES_BELOW);
  const signatures = [...calleeLines(file, addedLines), span?.startLine ?? from].filter(
    (line) => line < from || line > to,
  );
  const lead = signatures.map((line) => `${lines[line - 1]?.slice(0, LINE_CHARACTERS)}\n`).join('');

  const shown = lines.slice(from - 1, to).map((line) => line.slice(0, LINE_CHARACTERS));
  const added: Passage['added'] = [];
  let text = lead;
  for (const [index, content] of shown.entries()) {
    const line = from + index;
    const isWhole = content === file.after[line - 1] && !content.includes(MASK);
    if (addedLines.includes(line) && isWhole)
      added.push({ line, start: text.length, end: text.length + content.length });
    text += `${content}\n`;
  }
  return { text, lexemes: lexemesIn(text, lead.length, lines.slice(0, from - 1), shown, lines.slice(to), file), added };
}

/** Only the whole file shows whether the passage starts or ends inside a comment or a string. */
function lexemesIn(
  text: string,
  leadLength: number,
  above: string[],
  shown: string[],
  below: string[],
  file: FileChange,
): Lexeme[] {
  const head = above.map((line) => `${line}\n`).join('');
  const shift = leadLength - head.length;
  const inFile = lexemesOf(head + [...shown, ...below].join('\n'), file.language)
    .map((lexeme) => ({ ...lexeme, start: lexeme.start + shift }))
    .filter(({ start }) => start >= leadLength && start < text.length);
  return [...lexemesOf(text.slice(0, leadLength), file.language), ...inFile];
}

/** The first lines of this file's functions that the added lines call. */
function calleeLines(file: FileChange, addedLines: number[]): number[] {
  const tree = treeOf(file);
  if (!tree) return [];
  const addedCode = addedLines.map((line) => file.after[line - 1]).join('\n');
  const called = new Set(addedCode.match(/[\w$]+(?=\([^)])/g));
  const callees = functionsIn(tree, file.language).filter(({ name }) => called.has(name?.split('.').at(-1) ?? ''));
  return callees
    .slice(0, CALLEES)
    .map(({ node, startLine }) => (node.field('name')?.range().start.line ?? startLine - 1) + 1);
}
