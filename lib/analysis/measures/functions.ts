import { hunkRange, linesIn, overlaps, removedRange, removedText } from '../../change/lines.ts';
import type { FileChange, LineRange } from '../../change/types.ts';
import { type FunctionSpan, functionsIn } from '../../code/functions.ts';
import { treeOf } from '../../code/tree.ts';
import type { CheckContext, Match } from '../../rules/types.ts';
import { filesToCompare } from './compared-files.ts';
import { codeLineCount, cyclomaticComplexity, type Metric } from './metrics.ts';

const DEFAULT_COMPLEXITY = 10;
const DEFAULT_FUNCTION_LINES = 80;

export function complexity(context: CheckContext): Match[] {
  const limit = context.config.merged.thresholds?.complexity ?? DEFAULT_COMPLEXITY;
  return crossings(context, cyclomaticComplexity, limit, (value) => `a cyclomatic complexity of ${value}`);
}

export function functionLength(context: CheckContext): Match[] {
  const limit = context.config.merged.thresholds?.function_lines ?? DEFAULT_FUNCTION_LINES;
  return crossings(context, codeLineCount, limit, (value) => `${value} lines of code`);
}

/** The changed functions that are over the limit, and were not before: under this name, or another, or elsewhere. */
function crossings(context: CheckContext, metric: Metric, limit: number, describe: (value: number) => string): Match[] {
  const { file } = context;
  const changed = file.hunks.map((hunk) => hunkRange(file, hunk));
  return functionsAt(file, 'after', changed).flatMap((span) => {
    const value = metric(span, file.after, file.language);
    if (value <= limit) return [];
    const old = forerunners(span, context).map(({ span, file }) => metric(span, file.before, file.language));
    if (old.some((each) => each > limit)) return [];
    const line = Math.max(span.startLine, changed.find((range) => overlaps(range, span))?.startLine ?? 1);
    const was = old.length > 0 ? `, up from ${Math.max(...old)}` : '';
    const detail = `${span.name ? `\`${span.name}\`` : 'It'} has ${describe(value)}${was}; the limit is ${limit}.`;
    return { startLine: line, endLine: line, detail };
  });
}

/** The old functions that this one may have been: an edited namesake, or one that held half of its lines. */
function forerunners(span: FunctionSpan, { file, change }: CheckContext): { span: FunctionSpan; file: FileChange }[] {
  const own = new Set(
    linesIn(file.after, span)
      .map((line) => line.trim())
      .filter((line) => /\w/.test(line)),
  );
  const holdsHalf = (lines: string[]): boolean =>
    new Set(lines.map((line) => line.trim()).filter((line) => own.has(line))).size * 2 >= own.size;
  const sources = filesToCompare(file, change).filter(
    (other) => other === file || holdsHalf(other.hunks.flatMap((hunk) => removedText(other, hunk))),
  );
  return sources.flatMap((source) => {
    // An insertion touches the lines on both sides of it.
    const edited = source.hunks.map((hunk) =>
      hunk.oldCount > 0 ? removedRange(hunk) : { startLine: hunk.oldStart - 1, endLine: hunk.oldStart },
    );
    const isForerunner = (old: FunctionSpan): boolean =>
      (source === file &&
        old.name === span.name &&
        (old.name !== undefined || source.before[old.startLine - 1] === file.after[span.startLine - 1])) ||
      holdsHalf(linesIn(source.before, old));
    return functionsAt(source, 'before', edited)
      .filter(isForerunner)
      .map((old) => ({ span: old, file: source }));
  });
}

function functionsAt(file: FileChange, side: 'before' | 'after', ranges: LineRange[]): FunctionSpan[] {
  const root = ranges.length > 0 && file[side].length > 0 ? treeOf(file, side) : undefined;
  return root ? functionsIn(root, file.language).filter((span) => ranges.some((range) => overlaps(range, span))) : [];
}
