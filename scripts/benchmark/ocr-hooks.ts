import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../lib/errors.ts';
import { programPath } from '../../lib/package-root.ts';
import { digestOf } from '../../lib/text/digest.ts';
import { readLines } from './cases.ts';
import { GIT_ENVIRONMENT } from './rebuild.ts';
import type { Outcome, Reviewer } from './results.ts';

/** The real command line. `configFile` stands in for the person's config; their calibration still applies. */
export function ocrHooks(options: string[], configFile?: string): Reviewer {
  const config = configFile ? readLines(configFile).join('\n') : '';
  const model = options.includes('--no-model') ? '' : process.env.OCR_HOOKS_MODEL;
  return {
    name: 'ocr-hooks',
    setup: [model, ...options, config && `config ${digestOf(config).slice(0, 8)}`].filter(Boolean).join(' '),
    review(folder, home) {
      mkdirSync(join(home, 'ocr-hooks'));
      if (config) writeFileSync(join(home, 'ocr-hooks', 'config.yaml'), config);
      return review(folder, options, { ...GIT_ENVIRONMENT, XDG_CONFIG_HOME: home });
    },
  };
}

function review(cwd: string, options: string[], env: NodeJS.ProcessEnv): Outcome {
  const start = performance.now();
  const args = [programPath, 'review', '--staged', '--format', 'json', ...options];
  const run = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity });
  const ms = Math.round(performance.now() - start);
  if (!run.stdout) throw new UserError(`The review ended with ${run.signal ?? run.status}. ${run.stderr.trim()}`);
  const { status, comments, summary, warnings } = JSON.parse(run.stdout);
  return { status, comments, tokens: summary.total_tokens, ms, byLayer: summary.by_layer, warnings };
}
