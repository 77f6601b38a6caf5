import type { ModelSettings, ReviewSettings } from './types.ts';

export const DEFAULT_MODEL: ModelSettings = {
  provider: 'ollama',
  name: 'qwen3.5:4b',
  endpoint: 'http://127.0.0.1:11434',
  max_concurrent_requests: 1,
  context_tokens: 8192,
  keep_alive: '30m',
  allow_cloud: false,
};

export const DEFAULT_REVIEW: ReviewSettings = {
  exclude_patterns: [],
  hunk_size_limit: 50,
  max_steps: 10,
  max_tokens: 40_000,
  max_files: 20,
  timeout_ms: 30_000,
  block_on: 'critical',
  on_incomplete: 'warn',
  min_confidence: 0.9,
  use_model: true,
  slip_check: true,
};

export const PUSH_TIMEOUT_MS = 60_000;
