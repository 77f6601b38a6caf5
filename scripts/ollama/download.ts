import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { messageOf, UserError } from '../../lib/errors.ts';

const BAR_WIDTH = 30;

/** Fetches `url` unless `file` is there already, and returns the file's SHA-256. */
export async function download(url: string, file: string, expected?: string): Promise<string> {
  if (!existsSync(file)) {
    await save(url, file).catch((error: Error) => {
      const cause = messageOf(error.cause ?? error);
      throw new UserError(`${url} could not be downloaded: ${cause}. Check the network, and run this again.`);
    });
  }
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  const digest = hash.digest('hex');
  if (!expected || digest === expected) return digest;
  rmSync(file);
  throw new UserError(`${url} has the SHA-256 ${digest}, not ${expected}, so it was deleted. Run this again.`);
}

async function save(url: string, file: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const showProgress = progressBar(basename(file), Number(response.headers.get('content-length')));
  async function* counting(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    let received = 0;
    for await (const chunk of chunks) {
      received += chunk.length;
      showProgress(received);
      yield chunk;
    }
  }
  mkdirSync(dirname(file), { recursive: true });
  await pipeline(response.body, counting, createWriteStream(`${file}.part`));
  renameSync(`${file}.part`, file);
}

/** Redrawn at each percent on a terminal, and a line for each tenth elsewhere. Small files show none. */
function progressBar(name: string, total: number): (received: number) => void {
  const megabytes = Math.round(total / 1e6);
  const step = process.stderr.isTTY ? 1 : 10;
  let shown = -1;
  return (received) => {
    const percent = Math.min(100, Math.floor((received / total) * (100 / step)) * step);
    if (megabytes < 10 || percent === shown) return;
    shown = percent;
    const bar = '█'.repeat((percent * BAR_WIDTH) / 100).padEnd(BAR_WIDTH, '░');
    process.stderr.write(`${name} ${bar} ${percent}% of ${megabytes} MB${step === 1 && percent < 100 ? '\r' : '\n'}`);
  };
}
