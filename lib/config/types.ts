import type { Severity } from '../review/severity.ts';
import type { ConfigFile } from './schema.ts';

export type { ConfigFile };
export type Hook = 'pre-commit' | 'pre-push';
export type Trust = 'block' | 'advise' | 'none';

export interface ModelSettings {
  provider: 'ollama' | 'openai-compatible';
  name: string;
  endpoint: string;
  max_concurrent_requests: number;
  context_tokens: number;
  keep_alive: string | number;
  allow_cloud: boolean;
  digest?: string;
  trust?: Trust;
  api_key?: string;
}

export interface ReviewSettings {
  exclude_patterns: string[];
  hunk_size_limit: number;
  max_steps: number;
  max_tokens: number;
  max_files: number;
  timeout_ms: number;
  block_on: Severity | 'never';
  on_incomplete: 'warn' | 'block';
  min_confidence: number;
  use_model: boolean;
  slip_check: boolean;
  policy?: string;
}

/** Turns rules or packs off, or changes their severity, where `paths` match. Later ones win. */
export interface RuleOverride {
  paths?: string[];
  rules: Record<string, Severity | 'off' | 'on'>;
}

export interface Config {
  model: ModelSettings;
  review: ReviewSettings;
  ruleOverrides: RuleOverride[];
  /** The person's file with the team's laid over it, key by key. */
  merged: ConfigFile;
  personal: ConfigFile;
  team: ConfigFile;
  /** From OpenCodeReview's rule file: the first entry whose glob matches holds. */
  pathGuidance?: { glob: string; text: string }[];
  /** The files that were read. */
  files: string[];
}
