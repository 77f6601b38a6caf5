import { diffArrays } from 'diff';
import type { FileChange, LineRange } from '../change/types.ts';
import { UserError } from '../errors.ts';
import { splitLines } from '../text/decode.ts';
import { obstacleTo } from './applies.ts';
import { type Draft, linesOf, type Version } from './draft.ts';
import { withImports } from './imports.ts';
import { replaceLines } from './replace-lines.ts';

export interface Fix extends LineRange {
  id: string;
  ruleId: string;
  /** The version of the file in which the lines are counted. */
  file: FileChange;
  suggestion: string;
  /** False for lines that are only on disk. */
  inIndex: boolean;
}

/** Edits both versions or neither. A refusal is a UserError, whose message ends a sentence. */
export function applyFix(draft: Draft, fix: Fix): void {
  if (!draft.disk.original) throw new UserError('the file is not in the working tree; restore it first');
  const versions = fix.inIndex && draft.index ? [draft.index, draft.disk] : [draft.disk];
  const results = versions.map((version) => ({ version, bytes: withFix(version, fix) }));
  for (const { version, bytes } of results) version.edited = bytes;
}

function withFix(version: Version, fix: Fix): Buffer {
  const lines = linesOf(version.edited);
  const range = follow(fix, fix.file.after, lines);
  if (!range && follow(fix, fix.file.after, linesOf(version.original))) {
    throw new UserError('another fix changed the same lines; run `ocr-hooks fix` again');
  }
  if (!range) throw new UserError('unstaged changes touch its lines; stage or undo them first');
  const obstacle = obstacleTo({ after: lines, language: fix.file.language }, range, fix.suggestion);
  if (obstacle) throw new UserError(obstacle);
  return withImports(replaceLines(version.edited, range, splitLines(fix.suggestion)), fix);
}

/** Where the lines of `range` stand in another version, if they are all still there, unchanged and together. */
function follow({ startLine, endLine }: LineRange, from: string[], to: string[]): LineRange | undefined {
  let fromLine = 1;
  let shift = 0;
  for (const { added, removed, count } of diffArrays(from, to)) {
    if (!added && !removed && fromLine <= startLine && endLine < fromLine + count) {
      return { startLine: startLine + shift, endLine: endLine + shift };
    }
    if (!added) fromLine += count;
    shift += added ? count : removed ? -count : 0;
  }
  return undefined;
}
