import { addedText, hunkRange } from '../../change/lines.ts';
import type { Change, FileChange } from '../../change/types.ts';
import type { Check, Match } from '../../rules/types.ts';
import { align, type Edit } from './align.ts';
import { keyOf, type Syntax } from './node.ts';
import { occurrences, scopeOf } from './shapes.ts';
import { type Version, versionOf } from './version.ts';

/** A file's old and new tree, and what became of each old node. */
export class Comparison {
  readonly file: FileChange;
  readonly change: Change;
  readonly before: Version;
  readonly after: Version;
  readonly edits: Edit[];
  readonly #successors: Map<Syntax, Syntax>;

  constructor(file: FileChange, change: Change, before: Version, after: Version) {
    this.file = file;
    this.change = change;
    this.before = before;
    this.after = after;
    this.edits = align(before.root, after.root);
    this.#successors = new Map(this.edits.map(({ old, now }) => [old, now]));
  }

  /** The edited form of an old node. */
  successor(old: Syntax): Syntax | undefined {
    return this.#successors.get(old);
  }

  /** The new form of the function around an old node; undefined if that function went away. */
  newScope(old: Syntax): Syntax | undefined {
    const scope = this.successor(scopeOf(old));
    return scope?.role === scopeOf(old).role ? scope : undefined;
  }

  /** Where the very same expression stands in `scope` now: on its own line, or the nearest that was rewritten. */
  survivors(old: Syntax, scope = this.newScope(old)): Syntax[] {
    const line = this.newLine(old.startLine);
    const firstLine = (node: Syntax) => ({ startLine: node.startLine, endLine: node.startLine });
    const wasRewritten = this.before.isChanged(firstLine(old));
    return (scope ? occurrences(scope, old.key) : [])
      .filter((now) => (wasRewritten ? this.after.isChanged(firstLine(now)) : now.startLine === line))
      .sort((a, b) => Math.abs(a.startLine - line) - Math.abs(b.startLine - line));
  }

  /** Whether the change writes this code anew, in any file: it was moved, not lost. */
  reappears(old: Syntax): boolean {
    return this.written.some((key) => key.includes(old.key));
  }

  /** The added lines of each file in the change, as one key. */
  get written(): string[] {
    return this.change.files.map(writtenKey);
  }

  /** The line of the new file that stands for an old one. */
  newLine(oldLine: number): number {
    const hunk = this.file.hunks.findLast(({ oldStart }) => oldStart <= oldLine);
    if (!hunk) return oldLine;
    const offset = oldLine - hunk.oldStart;
    if (offset >= hunk.oldCount) return hunk.newStart + hunk.newCount + offset - hunk.oldCount;
    const { startLine, endLine } = hunkRange(this.file, hunk);
    return Math.min(startLine + offset, endLine);
  }

  /** A match at `now` if that is on a changed line, and otherwise where `old` was removed, pointing to `now`. */
  report(old: Syntax, now: Syntax | undefined, detail: string): Match {
    const written = now && firstChangedLine(this.after, now);
    const line = written ?? this.newLine(firstChangedLine(this.before, old) ?? old.startLine);
    const text = this.after.lines[(now?.startLine ?? 0) - 1]?.trim() ?? '';
    const related = now && !written ? [{ path: this.file.path, line: now.startLine, text }] : undefined;
    return { startLine: line, endLine: line, detail, related };
  }
}

let latest: Comparison | undefined;
const writtenKeys = new WeakMap<FileChange, string>();

/** Makes a check of a function that looks for something lost. Where no line was removed, nothing is parsed for it. */
export function comparing(find: (comparison: Comparison) => Match[] | Promise<Match[]>): Check {
  return async ({ file, change }) => {
    const after = file.hunks.some((hunk) => hunk.oldCount > 0) && versionOf(file, 'after');
    const before = after && versionOf(file, 'before');
    if (!before) return [];
    if (latest?.file !== file) latest = new Comparison(file, change, before, after);
    return onePerLine(await find(latest));
  };
}

/** Makes a check of a function that needs only the new tree. */
export function reading(find: (after: Version, file: FileChange, change: Change) => Match[] | Promise<Match[]>): Check {
  return async ({ file, change }) => {
    const after = file.hunks.some((hunk) => hunk.newCount > 0) && versionOf(file, 'after');
    return after ? onePerLine(await find(after, file, change)) : [];
  };
}

export function matchAt(node: Syntax, detail: string): Match {
  return { startLine: node.startLine, endLine: node.endLine, detail };
}

function onePerLine(matches: Match[]): Match[] {
  return matches.filter((match, index) => matches.findIndex((other) => other.startLine === match.startLine) === index);
}

function firstChangedLine(version: Version, node: Syntax): number | undefined {
  for (let line = node.startLine; line <= node.endLine; line++) {
    if (version.isChanged({ startLine: line, endLine: line })) return line;
  }
  return undefined;
}

function writtenKey(file: FileChange): string {
  const key = writtenKeys.get(file) ?? keyOf(file.hunks.flatMap((hunk) => addedText(file, hunk)).join(''));
  writtenKeys.set(file, key);
  return key;
}
