import { loadConfig } from '../config/load.ts';
import type { Config } from '../config/types.ts';
import { unallowed } from '../config/wishes.ts';
import { UserError } from '../errors.ts';
import { openRepository, type Repository } from '../git/repository.ts';
import { inspectHooks } from '../install/inspect.ts';
import { ModelError } from '../model/model-error.ts';
import { painter, wantsColor } from '../report/paint.ts';
import { loadRules } from '../rules/load.ts';
import { plural, printableLines } from '../text/words.ts';
import { footprint } from './footprint.ts';
import { type Check, modelChecks } from './model-checks.ts';

/** Prints each check as it ends, and returns whether all passed. One that fails does not hide the others. */
export async function doctor(fix: boolean): Promise<boolean> {
  const paint = painter(wantsColor(process.stdout));
  let problems = 0;
  const show = ({ ok, text, remedy }: Check): void => {
    if (!ok) problems++;
    const mark = ok ? paint(remedy ? 'yellow' : 'green', remedy ? 'note' : 'ok  ') : paint('red', 'FAIL');
    console.log(`${mark} ${printableLines([text, remedy].filter(Boolean).join('\n')).replaceAll('\n', '\n     ')}`);
  };
  const showFault = (error: unknown): undefined => {
    if (!(error instanceof UserError || error instanceof ModelError)) throw error;
    show({ ok: false, text: error.message, remedy: error instanceof ModelError ? error.remedy : undefined });
  };
  const showAll = async (checks: AsyncIterable<Check>): Promise<void> => {
    for await (const check of checks) show(check);
  };

  const repo = await openRepository().catch(showFault);
  const config = await loadConfig(repo?.root).catch(showFault);
  if (config) {
    show({ ok: true, text: `config: ${config.files.join(', ') || 'none, so the defaults hold'}` });
    if (repo) await showAll(repositoryChecks(repo, config)).catch(showFault);
    if (config.review.use_model) await showAll(modelChecks(config, repo, fix)).catch(showFault);
    else show({ ok: true, text: 'no model is used, since review.use_model is false' });
    console.log(`\n${printableLines(footprint(repo, config).join('\n'))}`);
  }
  console.log(
    `\nocr-hooks: ${problems > 0 ? paint('red', plural(problems, 'problem')) : paint('green', 'all is well')}`,
  );
  return problems === 0;
}

async function* repositoryChecks(repo: Repository, config: Config): AsyncGenerator<Check> {
  yield* await inspectHooks(repo, config);
  for (const { text } of unallowed(repo, config)) {
    yield {
      ok: true,
      text: `the team's config asks to ${text}, which is not done`,
      remedy: 'To agree, run `ocr-hooks allow`.',
    };
  }
  yield { ok: true, text: `${plural((await loadRules(repo.root)).length, 'rule')} loaded` };
}
