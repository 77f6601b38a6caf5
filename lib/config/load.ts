import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../errors.ts';
import { type CheckedSettings, keptOrChecked } from './checked.ts';
import { DEFAULT_MODEL, DEFAULT_REVIEW, PUSH_TIMEOUT_MS } from './defaults.ts';
import { findYamlFile, OPEN_CODE_REVIEW_FILE, personalConfigDir, shownPath, TEAM_FOLDER } from './paths.ts';
import type { ConfigSource } from './read.ts';
import type { Config, ConfigFile, Hook, ModelSettings, ReviewSettings, RuleOverride } from './types.ts';

export interface ConfigOptions {
  hook?: Hook;
  /** From the command line. */
  flags?: Partial<ReviewSettings>;
  /** Where checked settings may be kept for the next run. */
  stateDir?: string;
}

/** `root` is the repository's; outside one, only the person's config is read. */
export async function loadConfig(root: string | undefined, options: ConfigOptions = {}): Promise<Config> {
  const files = configFiles(root);
  const check = async (): Promise<CheckedSettings> => {
    const { personal, team } = await readConfigs(root);
    return { personal: personal?.settings ?? {}, team: team?.settings ?? {} };
  };
  const { stateDir } = options;
  const { personal, team } = await (stateDir && files.some(Boolean) ? keptOrChecked(files, stateDir, check) : check());
  const config = resolveConfig(personal, team, options);
  config.files = files.flatMap((file) => file ?? []);
  if (!root || !existsSync(join(root, OPEN_CODE_REVIEW_FILE))) return config;
  return (await import('./open-code-review.ts')).withOpenCodeReview(config, root);
}

function configFiles(root: string | undefined): [personal: string | undefined, team: string | undefined] {
  return [findYamlFile(personalConfigDir(), 'config'), root && findYamlFile(join(root, TEAM_FOLDER), 'config')];
}

export async function readConfigs(root: string | undefined): Promise<{ personal?: ConfigSource; team?: ConfigSource }> {
  const [personalFile, teamFile] = configFiles(root);
  // The YAML and schema libraries load only where there is a file to read.
  if (!personalFile && !teamFile) return {};
  const { checkPolicyNames, readConfigFile } = await import('./read.ts');
  const personal = personalFile ? readConfigFile(personalFile, personalFile) : undefined;
  const team = root && teamFile ? readConfigFile(teamFile, shownPath(root, teamFile)) : undefined;
  checkPolicyNames([personal ?? [], team ?? []].flat());
  return { personal, team };
}

export function resolveConfig(personal: ConfigFile, team: ConfigFile, { hook, flags }: ConfigOptions = {}): Config {
  const files = [personal, team];
  const merged = { ...personal, ...team };
  const hookKey = hook === 'pre-push' ? 'pre_push' : 'pre_commit';
  const layers = files.flatMap((file) => [file.review, hook && file[hookKey]]);
  const given = Object.fromEntries(Object.entries(flags ?? {}).filter(([, value]) => value !== undefined));

  const policyName = flags?.policy ?? layers.findLast((layer) => layer?.policy)?.policy;
  const policies = new Map(Object.entries({ ...personal.policies, ...team.policies }));
  if (policyName && !policies.has(policyName)) {
    const known = [...policies.keys()].join(', ') || 'none';
    throw new UserError(`There is no policy "${policyName}". Define it under \`policies\` (defined now: ${known}).`);
  }
  const policy = policies.get(policyName ?? '') ?? {};
  const { rules: _rules, overrides: _overrides, ...policySettings } = policy;

  const timeout = hook === 'pre-push' ? { timeout_ms: PUSH_TIMEOUT_MS } : {};
  const review: ReviewSettings = Object.assign({}, DEFAULT_REVIEW, timeout, ...layers, policySettings, given);
  // Exclusions add up: a hook or policy that skips more does not bring the rest back.
  review.exclude_patterns = [...layers, policy].flatMap((layer) => layer?.exclude_patterns ?? []);
  const ruleOverrides = [...files, policy].flatMap((file): RuleOverride[] => [
    ...(file.rules ? [{ rules: file.rules }] : []),
    ...(file.overrides ?? []),
  ]);
  return { model: modelSettings(personal, team), review, ruleOverrides, merged, personal, team, files: [] };
}

function modelSettings(personal: ConfigFile, team: ConfigFile): ModelSettings {
  const { OCR_HOOKS_MODEL, OCR_HOOKS_ENDPOINT, OCR_HOOKS_API_KEY, OLLAMA_HOST } = process.env;
  const model = { ...DEFAULT_MODEL, ...team.model, ...personal.model };
  const name = OCR_HOOKS_MODEL || model.name;
  // A pin or a trust level speaks of one model, and must not follow the person to another.
  const about = [team.model, personal.model].filter((file) => (file?.name ?? name) === name);
  return {
    ...model,
    name,
    endpoint: OCR_HOOKS_ENDPOINT || (model.provider === 'ollama' && OLLAMA_HOST) || model.endpoint,
    digest: about.findLast((file) => file?.digest)?.digest,
    trust: about.findLast((file) => file?.trust)?.trust,
    allow_cloud: personal.model?.allow_cloud ?? false,
    api_key: OCR_HOOKS_API_KEY || undefined,
  };
}
