import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadConfig } from '../config/load.ts';
import { messageOf } from '../errors.ts';
import { openRepository, type Repository } from '../git/repository.ts';
import { oneLine, printable } from '../text/words.ts';
import { TRAILER_KEY, trailerValue } from './trailer-value.ts';

const OWN_TRAILERS = new RegExp(`^${TRAILER_KEY}:.*\\n?`, 'gim');
/** `commit --verbose` puts the diff below this line, and git drops it. */
const SCISSORS = /^\S+ -{24} >8 -{24}\r?$/m;

/** The commit-msg hook. Whatever goes wrong, the commit goes on. */
export async function addTrailer(messageFile: string): Promise<void> {
  try {
    const repo = await openRepository();
    if ((await loadConfig(repo.root)).merged.commit_trailer) await rewriteMessage(resolve(messageFile), repo);
  } catch (error) {
    console.error(`ocr-hooks: no trailer was added: ${printable(oneLine(messageOf(error)))}`);
  }
}

async function rewriteMessage(file: string, repo: Repository): Promise<void> {
  // Latin-1 gives each byte back as it was, whatever the message's encoding.
  const given = readFileSync(file, 'latin1');
  const message = Buffer.from(given.replace(OWN_TRAILERS, ''), 'latin1');
  // An earlier trailer speaks of other content, so it goes first: no later failure may leave it standing.
  writeFileSync(file, message);

  const written = await writtenPart(message, repo);
  // Git aborts on an empty message or an untouched template, and a trailer would make either look written.
  if (!written || written === (await template(repo))) return;

  const draft = { subject: written.split('\n')[0] ?? '', hadTrailer: message.length < given.length };
  const trailer = `--trailer=${TRAILER_KEY}: ${await trailerValue(repo, draft)}`;
  const placing = ['--no-divider', '--where=end', '--if-exists=add', '--if-missing=add'];
  const input = message.at(-1) === 0x0a ? message : Buffer.concat([message, Buffer.from('\n')]);
  writeFileSync(file, await repo.git(['interpret-trailers', ...placing, trailer], { input }));
}

/** Without what git does not count as a message: comments, the diff and sign-offs. */
async function writtenPart(message: Buffer, repo: Repository): Promise<string> {
  const input = message.toString().split(SCISSORS)[0];
  const text = (await repo.git(['stripspace', '--strip-comments'], { input })).toString();
  return text.replace(/^Signed-off-by: .*/gm, '').trim();
}

async function template(repo: Repository): Promise<string | undefined> {
  const [path] = await repo.gitLines(['config', '--type=path', '--default=', 'commit.template']);
  const file = path && resolve(repo.root, path);
  return file && existsSync(file) ? writtenPart(readFileSync(file), repo) : undefined;
}
