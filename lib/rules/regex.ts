/** JavaScript has no leading `(?i)`, which people bring from other languages, and reads `\p{L}` only with a flag. */
export function compilePattern(pattern: string, flags = ''): RegExp {
  const source = pattern.replace(/^\(\?i\)/, '');
  return new RegExp(source, flags + (source === pattern ? '' : 'i') + (/\\p\{/i.test(source) ? 'u' : ''));
}

/** A regex for any one of `texts`, to the letter. One alone is left bare, so that it can stand in a count: `.{80,}`. */
export function anyOfTexts(texts: string[]): string {
  const choices = texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  return texts.length > 1 ? `(?:${choices})` : choices;
}
