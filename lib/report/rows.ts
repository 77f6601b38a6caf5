import { stripVTControlCharacters } from 'node:util';
import type { Paint, Style } from './paint.ts';

/** One line of the text output, which a narrow terminal may need as several. */
export interface Row {
  text: string;
  style?: Style;
  /** Stands before the text. */
  lead?: string;
  /** Stands before each continuation, and sets their width. */
  hang?: string;
  /** Prose breaks between words, which leaves a path or URL whole. A command that was broken could not be pasted. */
  breaks?: 'words' | 'anywhere' | 'never';
}

export const BLANK: Row = { text: '' };

/** Longer lines of prose are hard to read, however wide the terminal. */
const PROSE_COLUMNS = 120;
const FEWEST_COLUMNS = 20;

/** Without `columns`, as in a pipe or a log, each row is one line. */
export async function layOut(rows: Row[], paint: Paint, columns?: number): Promise<string> {
  const lines: string[] = [];
  for (const row of rows) {
    const { style, lead = '', hang = '  ' } = row;
    const parts = columns ? await partsOf(row, columns) : [row.text];
    for (const [index, part] of parts.entries()) {
      lines.push(`${index === 0 ? lead : hang}${style && part ? paint(style, part) : part}`.trimEnd());
    }
  }
  return `${lines.join('\n')}\n`;
}

async function partsOf({ text, hang = '  ', breaks = 'words' }: Row, columns: number): Promise<string[]> {
  const isCode = breaks === 'anywhere';
  const width = isCode ? columns : Math.min(columns, PROSE_COLUMNS);
  const room = Math.max(FEWEST_COLUMNS, width - stripVTControlCharacters(hang).length);
  // Spares a clean review from loading the library.
  if (breaks === 'never' || Buffer.byteLength(stripVTControlCharacters(text)) <= room) return [text];
  const { default: wrapAnsi } = await import('wrap-ansi');
  return wrapAnsi(text, room, { hard: isCode, wordWrap: !isCode, trim: !isCode }).split('\n');
}
