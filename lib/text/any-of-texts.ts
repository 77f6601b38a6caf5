/** A regex for any one of `texts`, to the letter. One alone is left bare, so that it can stand in a count: `.{80,}`. */
export function anyOfTexts(texts: string[]): string {
  const choices = texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  return texts.length > 1 ? `(?:${choices})` : choices;
}
