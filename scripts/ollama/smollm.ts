import { createReadStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Ollama } from 'ollama';
import { request } from 'undici';
import { messageOf, UserError } from '../../lib/errors.ts';
import { directFetch } from '../../lib/model/http.ts';
import { cachePath } from './cache.ts';
import { download } from './download.ts';

export interface SmolModel {
  /** Its name in Ollama. */
  name: string;
  repository: string;
  weightsSha256: string;
  quantize: string;
}

export const SMOLLM_135M: SmolModel = {
  name: 'smollm2-135m',
  repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  weightsSha256: '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
  quantize: 'q8_0',
};

export const SMOLLM_1_7B: SmolModel = {
  name: 'smollm2-1.7b',
  repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
  weightsSha256: 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8',
  quantize: 'q4_K_M',
};

const WEIGHTS = 'model.safetensors';
const FILES = [
  'config.json',
  'generation_config.json',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
  WEIGHTS,
];

/** Goes through the server's API, so it also serves an Ollama whose program is not on PATH. */
export async function importModel(endpoint: string, model: SmolModel): Promise<void> {
  const hub = process.env.HF_ENDPOINT || 'https://huggingface.co';
  const folder = cachePath('downloads', model.name);
  console.error(`Downloading ${model.repository}. This is done once.`);
  const files: Record<string, string> = {};
  for (const name of FILES) {
    const url = `${hub}/${model.repository}/resolve/main/${name}`;
    files[name] =
      `sha256:${await download(url, join(folder, name), name === WEIGHTS ? model.weightsSha256 : undefined)}`;
  }
  console.error(`Importing it into Ollama as ${model.name}, at ${model.quantize}.`);
  await create(endpoint, model, folder, files).catch((error: unknown) => {
    throw new UserError(`Ollama could not import ${folder}: ${messageOf(error)}. The files are kept for the next try.`);
  });
  rmSync(folder, { recursive: true });
}

async function create(host: string, model: SmolModel, folder: string, files: Record<string, string>): Promise<void> {
  for (const [name, digest] of Object.entries(files)) {
    // fetch would hold all 3.4 GB of the larger model in memory.
    const reply = await request(`${host}/api/blobs/${digest}`, {
      method: 'POST',
      body: createReadStream(join(folder, name)),
    });
    const said = await reply.body.text();
    if (reply.statusCode >= 300) throw new Error(`${name} was refused: ${said}`);
  }
  const ollama = new Ollama({ host, fetch: directFetch({ signal: new AbortController().signal }) });
  const wanted = { model: model.name, files, quantize: model.quantize };
  await ollama.create(wanted);
}
