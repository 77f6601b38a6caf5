import { loadConfig } from '../../lib/config/load.ts';
import { parseEndpoint, serverRoot } from '../../lib/model/endpoint.ts';
import { findOllama } from './program.ts';
import { modelsAt, startServer } from './server.ts';
import { importModel, type SmolModel } from './smollm.ts';

export interface ProvidedModel {
  endpoint: string;
  name: string;
}

/** The person's model where Ollama has it, and otherwise `fallback`. Throws a UserError where neither can be had. */
export async function provideModel(fallback: SmolModel): Promise<ProvidedModel> {
  const { model } = await loadConfig(undefined);
  const configured = serverRoot(parseEndpoint(model.endpoint));
  const endpoint = (await modelsAt(configured)) ? configured : await startServer(findOllama());
  const present = (await modelsAt(endpoint)) ?? [];
  const name = [model.name, fallback.name].find((name) => present.includes(name) || present.includes(`${name}:latest`));
  if (!name) await importModel(endpoint, fallback);
  return { endpoint, name: name ?? fallback.name };
}
