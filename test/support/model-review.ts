import type { TestContext } from 'node:test';
import { Sandbox } from './sandbox.ts';
import { type Behaviour, scriptedModel } from './scripted-model.ts';

export const PRICES = `// Amounts are in cents.\nexport function priceOf(item) {\n  return item.cents;\n}\n`;
export const BUG = 'const total = priceOf(item) * 100;';
export const checkout = (line: string) =>
  `import { priceOf } from './prices.js';\n\nexport function charge(card, item) {\n  ${line}\n  return card.pay(total);\n}\n`;

/** A staged one-line change that no rule objects to, at checkout.js:4, and a scripted model to review it. */
export async function stagedForModel(t: TestContext, behaviour: Behaviour = {}, config = '') {
  const model = await scriptedModel(t, behaviour);
  const repo = new Sandbox(t).useModel(model.url).config(config);
  repo.commit({ 'prices.js': PRICES, 'checkout.js': checkout('const total = priceOf(item);') });
  repo.stage({ 'checkout.js': checkout(BUG) });
  return { repo, model };
}

/** One small function in each of `count` new files. */
export function manyFiles(count: number): Record<string, string> {
  const file = (index: number) => [`part${index}.js`, `export function part${index}() {\n  return 'p${index}';\n}\n`];
  return Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)));
}
