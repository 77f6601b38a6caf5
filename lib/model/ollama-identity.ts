import type { ModelSettings } from '../config/types.ts';
import { listSome } from '../text/words.ts';
import { isCloudName, refuseCloud } from './cloud.ts';
import { serverRoot } from './endpoint.ts';
import { exchange, requestJson } from './http.ts';
import { ModelError } from './model-error.ts';
import type { ModelInfo } from './types.ts';

/** The npm client's types omit the fields that mark a cloud model. */
interface Listed {
  name: string;
  digest: string;
  size?: number;
  remote_host?: string;
  remote_model?: string;
}

interface Shown {
  capabilities?: string[];
  model_info?: Record<string, unknown>;
  remote_host?: string;
}

/** From this release on, a name that ends in `:local` makes the server itself refuse a cloud model. */
const LOCAL_SUFFIX_SINCE = '0.18';

export function identifyOllamaModel(
  endpoint: URL,
  settings: ModelSettings,
  signal: AbortSignal,
): Promise<{ info: ModelInfo; requestName: string }> {
  const get = <T>(route: string, body?: object): Promise<T> =>
    requestJson(`${serverRoot(endpoint)}/api/${route}`, body, { signal, apiKey: settings.api_key });
  const name = withTag(settings.name);
  const isWanted = (model: Listed): boolean => withTag(model.name).toLowerCase() === name.toLowerCase();

  return exchange(signal, async () => {
    const { models } = await get<{ models: Listed[] }>('tags');
    // A cloud name needs no pull.
    const listed = models.find(isWanted) ?? (isCloudName(name) ? { name, digest: name } : undefined);
    if (!listed) throw notInstalled(settings.name, models);
    if (listed.remote_host || listed.remote_model) refuseCloud(settings);

    // A proxy may pass on only some routes, and a review can do without these.
    const [shown, running, about] = await Promise.all([
      get<Shown>('show', { model: name }).catch(() => undefined),
      get<{ models: Listed[] }>('ps').catch(() => undefined),
      get<{ version: string }>('version').catch(() => undefined),
    ]);
    if (shown?.remote_host) refuseCloud(settings);
    const version = about?.version ?? '';
    const trainedFor = Object.entries(shown?.model_info ?? {}).find(([key]) => key.endsWith('.context_length'))?.[1];
    const knowsLocal = version.localeCompare(LOCAL_SUFFIX_SINCE, 'en', { numeric: true }) >= 0;
    return {
      requestName: knowsLocal && !settings.allow_cloud ? `${name}:local` : name,
      info: {
        name: settings.name,
        digest: listed.digest,
        server: `Ollama ${version}`.trim(),
        sizeBytes: listed.size,
        hasTools: shown?.capabilities?.includes('tools') ?? true,
        contextTokens: Math.min(settings.context_tokens, Number(trainedFor) || Infinity),
        isLoaded: running?.models?.some(isWanted) ?? true,
      },
    };
  });
}

function withTag(name: string): string {
  return /:[^/]+$/.test(name) ? name : `${name}:latest`;
}

function notInstalled(name: string, models: Listed[]): ModelError {
  const names = models.map((model) => model.name);
  const choice = names.length > 0 ? `, or set model.name to one that is (${listSome(names, 5)})` : '';
  const remedy = `Run \`ocr-hooks doctor --fix\` or \`ollama pull ${name}\`${choice}.`;
  return new ModelError('missing', `the model ${name} is not installed`, remedy);
}
