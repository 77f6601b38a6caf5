import { calibrate, EXAM_MINUTES } from '../calibrate/calibrate.ts';
import { calibrationText } from '../calibrate/format.ts';
import { changeInMemory } from '../change/memory.ts';
import { withProgress } from '../cli/progress.ts';
import type { Config } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import type { HookCheck } from '../install/inspect.ts';
import { megabytes } from '../limits.ts';
import { connectModel, permittedEndpoint } from '../model/connect.ts';
import { isLoopback } from '../model/endpoint.ts';
import { isFault } from '../model/model-error.ts';
import { profileFor, readProfile } from '../model/profile.ts';
import type { Model } from '../model/types.ts';
import { NO_PROGRESS } from '../review/context.ts';
import { Ledger } from '../review/ledger.ts';
import { useModel } from '../review/use-model.ts';
import { plural, seconds } from '../text/words.ts';
import { planUnits } from '../units/plan.ts';
import { pullModel, startOllama } from './repair.ts';

export type Check = HookCheck;

const CONNECT_MS = 15_000;
const TRIAL_MS = 180_000;

export function reachModel(config: Config, repo: Repository | undefined): Promise<Model> {
  return connectModel(config, repo, AbortSignal.timeout(CONNECT_MS));
}

/** Throws a ModelError at the first thing that stands in the way of the rest. */
export async function* modelChecks(config: Config, repo: Repository | undefined, fix: boolean): AsyncGenerator<Check> {
  if (fix && config.model.provider === 'ollama') yield* repairs(config, repo);
  const model = await reachModel(config, repo);
  const { name, digest, server, sizeBytes } = model.info;
  yield { ok: true, text: `${server} answers at ${permittedEndpoint(config, repo).origin}` };
  yield {
    ok: true,
    text: `model ${name}, ${sizeBytes ? megabytes(sizeBytes) : 'size unknown'}, digest ${digest.slice(0, 12)}`,
  };

  const isExamined = (): boolean => Boolean(config.model.trust ?? readProfile(digest));
  if (fix && !isExamined()) {
    const limitMs = EXAM_MINUTES * 60_000;
    const result = await withProgress((progress) => calibrate(model, config, { limitMs, progress }));
    yield { ok: true, text: calibrationText(result, config).trimEnd() };
  } else {
    const text = `trust is ${profileFor(digest, config).trust}`;
    yield isExamined()
      ? { ok: true, text }
      : { ok: true, text: `${text}, since the model has not been examined`, remedy: 'Run `ocr-hooks calibrate`.' };
  }
  yield await withProgress((progress) => {
    progress.update('Reviewing one line');
    return trialReview(model, config);
  });
}

async function* repairs(config: Config, repo: Repository | undefined): AsyncGenerator<Check> {
  const endpoint = permittedEndpoint(config, repo);
  const fault = (): Promise<unknown> => reachModel(config, repo).catch((error: unknown) => error);
  if (isLoopback(endpoint) && isFault(await fault(), 'unreachable')) {
    yield { ok: true, text: `started Ollama, as process ${await startOllama(endpoint, config.model)}` };
  }
  if (isFault(await fault(), 'missing')) {
    await withProgress((progress) => pullModel(endpoint, config.model, progress));
    yield { ok: true, text: `pulled ${config.model.name}` };
  }
}

async function trialReview(model: Model, config: Config): Promise<Check> {
  const change = changeInMemory({}, { 'area.js': 'export const area = (width, height) => width * height;\n' });
  const review = { ...config.review, timeout_ms: Math.max(TRIAL_MS, config.review.timeout_ms) };
  const context = { config: { ...config, review }, rules: [], progress: NO_PROGRESS, startedAt: performance.now() };
  const ledger = new Ledger();
  const files = change.files.map((file) => ({ file, change }));
  await useModel(model, planUnits(files, review).units, [], context, ledger);

  const tookMs = performance.now() - context.startedAt;
  const failure = ledger.files.find(({ state }) => state === 'skipped');
  if (failure)
    return { ok: false, text: `a one-line review failed: ${failure.reason}`, remedy: [...ledger.notes].join(' ') };
  const text = `a one-line review took ${seconds(tookMs)}, in ${plural(ledger.usage.modelCalls, 'model call')}`;
  const remedy = `A hook waits ${seconds(config.review.timeout_ms)}. Raise review.timeout_ms, or choose a smaller model.`;
  return { ok: true, text, remedy: tookMs > config.review.timeout_ms ? remedy : undefined };
}
