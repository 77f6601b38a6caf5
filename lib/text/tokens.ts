/** Source code runs at three to four characters a token; the low end keeps a prompt inside its window. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 3);
}
