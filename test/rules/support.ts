import { changeInMemory } from '../../lib/change/memory.ts';
import { resolveConfig } from '../../lib/config/load.ts';
import { configSchema } from '../../lib/config/schema.ts';
import { parseYaml, validate } from '../../lib/config/yaml.ts';
import { parseRules } from '../../lib/rules/parse.ts';
import { runRules } from '../../lib/rules/run.ts';
import type { Rule } from '../../lib/rules/types.ts';

export interface Edit {
  path?: string;
  before?: string;
  config?: string;
  policy?: string;
}

/** Runs rules, given as YAML or parsed, on one edited file. */
export async function run(rules: string | Rule[], after: string, edit: Edit = {}) {
  const { path = 'src/a.js', before, config = '{}', policy } = edit;
  const change = changeInMemory(before === undefined ? {} : { [path]: before }, { [path]: after });
  const team = validate(configSchema, parseYaml(config, 'config.yaml')[0] as never);
  const results = await runRules(typeof rules === 'string' ? parseRules(rules, 'rules.yaml') : rules, {
    file: change.files[0] as never,
    change,
    config: resolveConfig({}, team, { flags: { policy } }),
  });
  return { ...results, lines: results.findings.map((finding) => finding.startLine) };
}
