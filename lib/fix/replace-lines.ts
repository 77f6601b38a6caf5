import { isUtf8 } from 'node:buffer';
import type { LineRange } from '../change/types.ts';
import { UserError } from '../errors.ts';

/** A reading of a file that turns back into the very same bytes. */
interface Units {
  read(bytes: Buffer): string;
  write(units: string): Buffer;
  /** `text` as this file would hold it in place of `replaced`. */
  spell(text: string, replaced: string): string;
}

/** Keeps every other byte, and the file's encoding, byte order mark and line endings. An empty range inserts. */
export function replaceLines(bytes: Buffer, { startLine, endLine }: LineRange, lines: string[]): Buffer {
  const units = unitsOf(bytes);
  const content = units.read(bytes);
  const mark = /^(\ufeff|\xef\xbb\xbf)/.exec(content)?.[0] ?? '';
  const old = content.slice(mark.length).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const ending = /\r?\n$/.exec(old[startLine - 1] ?? '')?.[0] ?? /\r?\n/.exec(content)?.[0] ?? '\n';

  const head = old.slice(0, startLine - 1).join('');
  const replaced = old.slice(startLine - 1, endLine).join('');
  const tail = old.slice(endLine).join('');
  const opening = /[^\n]$/.test(head) ? ending : '';
  const closing = lines.length === 0 || /[^\n]$/.test(replaced) ? '' : ending;
  return units.write(mark + head + opening + units.spell(lines.join(ending), replaced) + closing + tail);
}

function unitsOf(bytes: Buffer): Units {
  const mark = bytes.toString('hex', 0, 2);
  if (bytes.length % 2 === 0 && (mark === 'fffe' || mark === 'feff')) {
    const ordered = (buffer: Buffer): Buffer => (mark === 'feff' ? Buffer.from(buffer).swap16() : buffer);
    return {
      read: (buffer) => ordered(buffer).toString('utf16le'),
      write: (units) => ordered(Buffer.from(units, 'utf16le')),
      spell: (text) => text,
    };
  }
  return {
    read: (buffer) => buffer.toString('latin1'),
    write: (units) => Buffer.from(units, 'latin1'),
    spell: isUtf8(bytes) ? (text) => Buffer.from(text).toString('latin1') : withOwnLetters,
  };
}

/** A review reads the letters of a Latin-1 or similar file as U+FFFD. They get their bytes back from the old lines. */
function withOwnLetters(text: string, replaced: string): string {
  const runs = replaced.match(/\P{ASCII}+/gu) ?? [];
  return text.replace(/\P{ASCII}+/gu, (letters) => {
    const index = runs.findIndex((run) => Buffer.from(run, 'latin1').toString() === letters);
    if (index < 0) throw new UserError('the new text has letters beyond ASCII, and the file is not saved as UTF-8');
    return runs.splice(index, 1).join('');
  });
}
