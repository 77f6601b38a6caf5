/** JavaScript has no leading `(?i)`, which people bring from other languages, and reads `\p{L}` only with a flag. */
export function compilePattern(pattern: string, flags = ''): RegExp {
  const source = pattern.replace(/^\(\?i\)/, '');
  return new RegExp(source, flags + (source === pattern ? '' : 'i') + (/\\p\{/i.test(source) ? 'u' : ''));
}
