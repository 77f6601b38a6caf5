import * as z from 'zod/mini';
import { SEVERITIES, SEVERITY_ALIASES } from '../review/severity.ts';
import { analysisKeys } from './analysis-keys.ts';
import { count, flag, section, text, texts, word } from './fields.ts';
import { packKeys } from './pack-keys.ts';
import { teamKeys } from './team-keys.ts';

const model = section({
  provider: word(['ollama', 'openai-compatible']),
  name: text,
  endpoint: text,
  max_concurrent_requests: count,
  context_tokens: z.int().check(z.minimum(2048)),
  keep_alive: z.union([z.int(), z.string().check(z.regex(/^-?\d+[smh]$/))], { error: 'expected a time such as 30m' }),
  allow_cloud: flag,
  digest: z.string().check(z.regex(/^(sha256:)?[0-9a-f]{12,64}$/i, 'expected at least 12 digits of the digest')),
  trust: word(['block', 'advise', 'none']),
});

const reviewKeys = {
  exclude_patterns: texts,
  hunk_size_limit: count,
  max_steps: count,
  max_tokens: count,
  max_files: count,
  // Node's timers hold no more.
  timeout_ms: count.check(z.maximum(2 ** 31 - 1)),
  block_on: word([...SEVERITIES, 'never'], SEVERITY_ALIASES),
  on_incomplete: word(['warn', 'block']),
  min_confidence: z.number().check(z.minimum(0), z.maximum(1)),
  use_model: flag,
  slip_check: flag,
};
const review = section({ ...reviewKeys, policy: text });

const rules = z.record(text, word([...SEVERITIES, 'off', 'on'], { ...SEVERITY_ALIASES, false: 'off', true: 'on' }));
const overrides = z.array(z.strictObject({ paths: texts, rules }));

export const configSchema = section({
  $schema: text,
  version: z.literal(1, 'this release reads version 1; upgrade ocr-hooks'),
  model,
  review,
  pre_commit: review,
  pre_push: review,
  rules,
  overrides,
  policies: z.record(text, section({ ...reviewKeys, rules, overrides })),
  review_ahead: flag,
  ...packKeys,
  ...analysisKeys,
  ...teamKeys,
});

export type ConfigFile = z.output<typeof configSchema>;
