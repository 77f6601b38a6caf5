import { findSecrets } from './scan.ts';

export const MASK = '********';

const masked = new WeakMap<string[], Promise<string[]>>();

/** Hides each secret and keeps the number of lines. */
export async function maskSecrets(text: string): Promise<string> {
  let result = '';
  let done = 0;
  for (const { start, end } of await findSecrets(text)) {
    result += text.slice(done, start) + text.slice(start, end).replace(/[^\n]+/g, MASK);
    done = end;
  }
  return result + text.slice(done);
}

/** Masks a whole file at once, since a few lines from the middle of a private key do not look like one. */
export function maskedLines(lines: string[]): Promise<string[]> {
  let result = masked.get(lines);
  if (!result) {
    result = maskSecrets(lines.join('\n')).then((text) => (lines.length > 0 ? text.split('\n') : []));
    masked.set(lines, result);
  }
  return result;
}
