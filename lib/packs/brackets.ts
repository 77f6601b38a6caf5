/** Whether as many brackets of each kind close as open. It counts those in strings too, so it only backs up a parser. */
export function bracketsPairUp(lines: string[]): boolean {
  return surplusOf(lines).every((surplus) => surplus === 0);
}

export function unbalances(before: string[], after: string[]): boolean {
  return !bracketsPairUp(after) && `${surplusOf(before)}` !== `${surplusOf(after)}`;
}

function surplusOf(lines: string[]): number[] {
  const text = lines.join('');
  return ['()', '[]', '{}'].map((pair) => text.split(pair.charAt(0)).length - text.split(pair.charAt(1)).length);
}
