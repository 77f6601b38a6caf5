import { isPermitted } from '../config/consent.ts';
import type { Config, ModelSettings } from '../config/types.ts';
import type { Repository } from '../git/repository.ts';
import { isCloudName, refuseCloud } from './cloud.ts';
import { isLoopback, parseEndpoint, serverRoot } from './endpoint.ts';
import { directFetch, exchange } from './http.ts';
import { isFault, ModelError } from './model-error.ts';
import type { Model } from './types.ts';

/** Finds the configured model, and checks that code may go to it. Throws a ModelError that names the remedy. */
export async function connectModel(config: Config, repo: Repository | undefined, signal: AbortSignal): Promise<Model> {
  const endpoint = permittedEndpoint(config, repo);
  if (isCloudName(config.model.name)) refuseCloud(config.model);
  const model = await connectTo(endpoint, config.model, signal);
  checkPin(model, config.model);
  return model;
}

/** A repository may choose an address on this machine; any other needs the person's word. */
export function permittedEndpoint(config: Config, repo: Repository | undefined): URL {
  const { endpoint: value } = config.model;
  const endpoint = parseEndpoint(value);
  const isTheTeams =
    value === config.team.model?.endpoint && ![process.env.OCR_HOOKS_ENDPOINT, process.env.OLLAMA_HOST].includes(value);
  if (!isTheTeams || isLoopback(endpoint) || isPermitted(repo, config, { kind: 'endpoint', value })) return endpoint;
  throw new ModelError(
    'refused',
    `the repository's config names a server on another host, ${endpoint.origin}, so no code was sent`,
    'If you trust it, run `ocr-hooks allow`. Otherwise set model.endpoint in your own config.',
  );
}

export async function connectTo(endpoint: URL, settings: ModelSettings, signal: AbortSignal): Promise<Model> {
  // Ollama's /v1 cuts long prompts silently, and does not tell which models are in the cloud.
  if (settings.provider === 'ollama' || (await isOllama(endpoint, settings, signal))) {
    return (await import('./ollama.ts')).connectOllama(endpoint, settings, signal);
  }
  return (await import('./openai.ts')).connectOpenAi(endpoint, settings, signal);
}

async function isOllama(endpoint: URL, { api_key: apiKey }: ModelSettings, signal: AbortSignal): Promise<boolean> {
  try {
    const greet = async (): Promise<string> => (await directFetch({ signal, apiKey })(serverRoot(endpoint))).text();
    return (await exchange(signal, greet)) === 'Ollama is running';
  } catch (error) {
    if (isFault(error, 'unreachable', 'timeout')) throw error;
    return false;
  }
}

function checkPin({ info }: Model, { digest: pin }: ModelSettings): void {
  const digits = (digest: string): string => digest.toLowerCase().replace('sha256:', '');
  if (!pin || digits(info.digest).startsWith(digits(pin))) return;
  throw new ModelError(
    'refused',
    `${info.name} has the digest ${digits(info.digest).slice(0, 12)}, not the pinned ${digits(pin).slice(0, 12)}`,
    'Install the pinned model, or change model.digest.',
  );
}
