import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { personalStateDir } from '../../lib/config/paths.ts';
import { messageOf, UserError } from '../../lib/errors.ts';
import { commitStaged, GIT_ENVIRONMENT } from './rebuild.ts';
import type { Outcome, Reviewer } from './results.ts';

const VERSION = '1.12.4';

/** Its loop cannot be held under 100 rounds, so each case is stopped after `capSeconds`. */
export function openCodeReview(capSeconds: number, ownBinary?: string): Reviewer {
  const { OCR_HOOKS_MODEL: model, OCR_HOOKS_ENDPOINT: endpoint, OCR_HOOKS_API_KEY: key } = process.env;
  if (!model || !endpoint) {
    throw new UserError('OpenCodeReview has no default model. Set OCR_HOOKS_MODEL and OCR_HOOKS_ENDPOINT.');
  }
  const binary = ownBinary ?? install();
  const env = {
    ...GIT_ENVIRONMENT,
    OCR_NO_UPDATE: '1',
    OCR_USE_ANTHROPIC: 'false',
    OCR_LLM_TOKEN: key || 'none',
    OCR_LLM_MODEL: model,
    OCR_LLM_URL: `${endpoint.replace(/(\/v1)?\/*$/, '')}/v1/chat/completions`,
  };
  return {
    name: 'OpenCodeReview',
    setup: `${ownBinary ?? VERSION} ${model} stopped after ${capSeconds} s`,
    review: (folder, home) => review(binary, folder, { ...env, HOME: home }, capSeconds),
  };
}

async function review(binary: string, cwd: string, env: NodeJS.ProcessEnv, capSeconds: number): Promise<Outcome> {
  const args = ['review', '--format', 'json', '--commit', commitStaged(cwd)];
  const start = performance.now();
  // When stopped it still prints its comments and tokens so far, which spawnSync would not wait for.
  const peer = spawn(binary, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], timeout: capSeconds * 1000 });
  const [stdout, stderr] = await Promise.all([text(peer.stdout), text(peer.stderr), once(peer, 'close')]).catch(
    (error) => {
      throw new UserError(`Cannot run ${binary} (${messageOf(error)}). Check --peer-binary.`);
    },
  );
  const failure = { status: 'failed', warnings: [stderr.trim()] };
  const { status, comments, summary, warnings = [] } = stdout.startsWith('{') ? JSON.parse(stdout) : failure;
  return {
    status: peer.killed ? 'timed out' : status,
    comments: comments ?? [],
    tokens: summary?.total_tokens,
    ms: Math.round(performance.now() - start),
    byLayer: {},
    warnings,
  };
}

/** The package's launcher updates itself, so its binary is run directly. */
function install(): string {
  const folder = join(personalStateDir(), `open-code-review-${VERSION}`);
  const platformPackage = `@alibaba-group/ocr-${process.platform}-${process.arch}`;
  const binary = join(folder, 'node_modules', platformPackage, 'bin', 'opencodereview');
  if (!existsSync(binary)) {
    const args = ['install', '--ignore-scripts', '--prefix', folder, `@alibaba-group/open-code-review@${VERSION}`];
    spawnSync('npm', args, { stdio: ['ignore', 'ignore', 'inherit'] });
  }
  if (!existsSync(binary)) throw new UserError(`npm did not install ${binary}. Name a copy with --peer-binary.`);
  return binary;
}
