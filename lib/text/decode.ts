import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or UTF-16 by its byte order mark. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes as Uint8Array<ArrayBuffer>, 'utf-8');
}

/** Lines as git counts them: only LF ends one. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** How much of a file decides whether it is binary, as in git. */
export const SAMPLE_LENGTH = 8000;

/** Git calls a file binary for a single NUL, which would let one stray byte hide a source file. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!sample.includes('\0')) return false;
  const rest = sample.replaceAll('\0', '');
  const unreadable = rest.match(/(?![\t-\r])[\p{Cc}\ufffd]/gu)?.length ?? 0;
  return unreadable >= rest.length / 20;
}
