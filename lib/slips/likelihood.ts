import type { Odds } from '../model/types.ts';

export type Predict = (prefix: string) => Promise<Odds>;

/** The tokens that could begin `text`, the longest first. */
export function tokensStarting(odds: Odds, text: string): Odds {
  return odds.filter(({ token }) => token && text.startsWith(token)).sort((a, b) => b.token.length - a.token.length);
}

/** A token that is not among the likeliest can at best be as likely as the last of them. */
function logChance(odds: Odds, text: string): number {
  const chance = tokensStarting(odds, text).reduce((sum, { logprob }) => sum + Math.exp(logprob), 0);
  return chance > 0 ? Math.log(chance) : Math.min(...odds.map(({ logprob }) => logprob)) - 1;
}

/** Servers score no prompt, so the text is walked a token at a time. Gives up on falling below `floor`. */
export async function logLikelihood(
  prefix: string,
  text: string,
  predict: Predict,
  floor = -Infinity,
): Promise<number> {
  let total = 0;
  let walked = 0;
  while (walked < text.length && total >= floor) {
    const odds = await predict(prefix + text.slice(0, walked));
    const rest = text.slice(walked);
    total += logChance(odds, rest);
    walked += stepLength(odds, rest);
  }
  return total;
}

/** Follows the model's own tokens where it can, since a prefix that ends inside one puts the model off. */
function stepLength(odds: Odds, rest: string): number {
  const word = /^( ?[A-Za-z]+|\s+(?= \S)|\s+| ?[^\w\s]+|.)/s.exec(rest)?.[0] ?? rest;
  const [longest] = tokensStarting(odds, rest);
  return longest && (longest.token.trim() || longest.token.length >= word.length) ? longest.token.length : word.length;
}
