import { exclusionOf } from '../../change/exclusions.ts';
import { addedLineNumbers } from '../../change/lines.ts';
import type { FileChange, LineRange } from '../../change/types.ts';
import { functionsIn } from '../../code/functions.ts';
import { treeOf } from '../../code/tree.ts';
import type { CheckContext, Match } from '../../rules/types.ts';
import { groupBy } from '../groups.ts';
import { filesToCompare } from './compared-files.ts';
import { isCode } from './metrics.ts';

const DEFAULT_DUPLICATE_LINES = 10;

/** A run of lines that say something, without their indentation. */
interface Block extends LineRange {
  text: string;
  lines: number[];
}

const indexes = new WeakMap<string[], { size: number; byText: Map<string, Block[]> }>();

/** Blocks in a function that the change adds, and that a changed file holds already. */
export function duplicateBlock({ file, change, config }: CheckContext): Match[] {
  const size = config.merged.thresholds?.duplicate_lines ?? DEFAULT_DUPLICATE_LINES;
  const written = writtenLines(file);
  const root = written.size * 2 > size ? treeOf(file) : undefined;
  if (!root) return [];
  const files = filesToCompare(file, change).filter(
    (other) => other.language === file.language && !exclusionOf(other, config.review.exclude_patterns),
  );
  const copiesOf = (text: string, side: 'before' | 'after') =>
    files.flatMap((other) => (blocksIn(other[side], size).get(text) ?? []).map((block) => ({ other, block })));

  const matches: Match[] = [];
  const blocks = [...blocksIn(file.after, size).values()].flat().filter((block) => isNew(block, written));
  for (const block of blocks.sort((a, b) => a.startLine - b.startLine)) {
    const copies = copiesOf(block.text, 'after');
    // Of two new copies, only the later is reported.
    const original = copies.find(
      ({ other, block: copy }) =>
        (other === file ? copy.endLine < block.startLine : other.path < file.path) || !isNew(copy, writtenLines(other)),
    );
    if (!original || copies.length <= copiesOf(block.text, 'before').length) continue;
    const last = matches.at(-1);
    if (last && block.startLine <= last.endLine) last.endLine = block.endLine;
    else if (
      functionsIn(root, file.language).some(
        (span) => span.startLine <= block.startLine && block.endLine <= span.endLine,
      )
    ) {
      const { path, after } = original.other;
      const line = original.block.startLine;
      const related = [{ path, line, text: after[line - 1]?.trim() ?? '' }];
      matches.push({
        startLine: block.startLine,
        endLine: block.endLine,
        detail: `The same lines start at ${path}:${line}.`,
        related,
      });
    }
  }
  return matches;
}

const writtenByFile = new WeakMap<FileChange, Set<number>>();

/** A hunk that rewrites about as many lines as it adds edits a copy, and makes none. */
function writtenLines(file: FileChange): Set<number> {
  const lines =
    writtenByFile.get(file) ??
    new Set(addedLineNumbers(file.hunks.filter(({ oldCount, newCount }) => newCount >= 2 * oldCount)));
  writtenByFile.set(file, lines);
  return lines;
}

function isNew({ lines }: Block, written: Set<number>): boolean {
  return lines.filter((line) => written.has(line)).length * 2 > lines.length;
}

function blocksIn(lines: string[], size: number): Map<string, Block[]> {
  const known = indexes.get(lines);
  if (known?.size === size) return known.byText;
  const telling = lines.flatMap((text, index) =>
    isCode(text) && /\w/.test(text) ? { text: text.trim(), line: index + 1 } : [],
  );
  const blocks = telling.slice(size - 1).flatMap((last, index): Block[] => {
    const run = telling.slice(index, index + size);
    const texts = run.map(({ text }) => text);
    // A table repeats itself by nature.
    if (new Set(texts).size * 2 <= size) return [];
    return [
      { text: texts.join('\n'), lines: run.map(({ line }) => line), startLine: run[0]?.line ?? 1, endLine: last.line },
    ];
  });
  const byText = groupBy(blocks, ({ text }) => text);
  indexes.set(lines, { size, byText });
  return byText;
}
