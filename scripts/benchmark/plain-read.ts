import { loadConfig } from '../../lib/config/load.ts';
import { openRepository } from '../../lib/git/repository.ts';
import { connectModel } from '../../lib/model/connect.ts';
import { scopeFiles } from '../../lib/review/scope.ts';
import { stagedChange } from '../../lib/sources/staged.ts';
import { planUnits } from '../../lib/units/plan.ts';
import { renderUnit } from '../../lib/units/render.ts';
import type { Reviewer } from './results.ts';

const LONGEST_READ_MS = 600_000;

/** The yardstick for the wait: the loaded model reads the diff and its enclosing functions once, with no prompt. */
export async function plainRead(): Promise<Reviewer> {
  const config = await loadConfig(undefined);
  const model = await connectModel(config, undefined, AbortSignal.timeout(LONGEST_READ_MS));
  await model.load(AbortSignal.timeout(LONGEST_READ_MS));
  return {
    name: 'plain read',
    setup: model.info.name,
    async review(folder) {
      const change = await stagedChange(await openRepository(folder));
      const { units } = planUnits(scopeFiles([change], []), config.review);
      const text = (await Promise.all(units.map(({ unit }) => renderUnit(unit)))).join('\n');
      const start = performance.now();
      const tokens = text ? (await model.predict(text, AbortSignal.timeout(LONGEST_READ_MS))).inputTokens : 0;
      const ms = Math.round(performance.now() - start);
      return { status: 'complete', comments: [], tokens, ms, byLayer: {}, warnings: [] };
    },
  };
}
