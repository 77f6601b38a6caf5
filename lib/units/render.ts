import type { LineRange, Unit } from '../change/types.ts';
import { LIMITS } from '../limits.ts';
import { maskedLines } from '../secrets/mask.ts';
import { clip } from '../text/words.ts';

type Excerpt = Pick<Unit, 'file' | 'hunks' | 'context'>;

const CONTEXT_LINE_CHARACTERS = 240;

/** What the model reads: a heading, then a diff with secrets masked. */
export async function renderUnit(unit: Unit): Promise<string> {
  const { path, language, isTest, status } = unit.file;
  const traits = [language !== 'other' && language, isTest && 'test', status === 'added' && 'new file'].filter(Boolean);
  return `${JSON.stringify(path)}${traits.length > 0 ? ` (${traits.join(', ')})` : ''}\n${await renderDiff(unit)}`;
}

export async function renderDiff({ file, hunks, context }: Excerpt): Promise<string> {
  const after = await maskedLines(file.after);
  const before = hunks.some((hunk) => hunk.oldCount > 0) ? await maskedLines(file.before) : [];
  const changed = (sign: string, lines: string[], start: number, count: number): string[] =>
    lines.slice(start - 1, start - 1 + count).map((line) => sign + clip(line, LIMITS.modelLineCharacters));
  const unchanged = (from: number, upTo: number): string[] =>
    after.slice(from - 1, upTo - 1).map((line) => ` ${clip(line, CONTEXT_LINE_CHARACTERS)}`);

  const renderRange = ({ startLine, endLine }: LineRange): string[] => {
    const parts = [[`@@ line ${startLine}`]];
    let next = startLine;
    for (const hunk of hunks.filter(({ newStart }) => startLine <= newStart && newStart <= endLine + 1)) {
      parts.push(
        unchanged(next, hunk.newStart),
        changed('-', before, hunk.oldStart, hunk.oldCount),
        changed('+', after, hunk.newStart, hunk.newCount),
      );
      next = hunk.newStart + hunk.newCount;
    }
    return [...parts, unchanged(next, endLine + 1)].flat();
  };
  return context.flatMap(renderRange).join('\n');
}

/** The same code elsewhere in the file reads the same. */
export function withoutLineNumbers(rendered: string): string {
  return rendered.replace(/^@@ line \d+$/gm, '@@');
}
