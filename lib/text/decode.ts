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

/** Git calls a file binary for a single NUL, which would let one stray byte hide a source file. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, 8000);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is counted
  const controls = sample.match(/[\x00-\x08\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return controls > 3 && controls > sample.length / 50;
}
