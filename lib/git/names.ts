import { isUtf8 } from 'node:buffer';

/** The fields of git's `-z` output. */
export function splitFields(output: Buffer): string[] {
  const fields = isUtf8(output) ? output.toString().split('\0') : output.toString('latin1').split('\0').map(spell);
  return fields.slice(0, -1);
}

/** A name that is not UTF-8 is spelt as git quotes it, `caf\351.js`, so that no two names become one. */
function spell(latin1: string): string {
  const bytes = Buffer.from(latin1, 'latin1');
  if (isUtf8(bytes)) return bytes.toString();
  return latin1.replace(/[\x80-\xff]/g, (byte) => `\\${byte.charCodeAt(0).toString(8)}`);
}
