import { UserError } from '../errors.ts';
import { type ConfigFile, configSchema } from './schema.ts';
import { readTextFile } from './text-file.ts';
import { type KeyPath, parseYaml, unknownName, validate } from './yaml.ts';

export interface ConfigSource {
  settings: ConfigFile;
  /** `file:line` of a key. */
  locate(path: KeyPath): string;
}

export function readConfigFile(file: string, shownAs: string): ConfigSource {
  const [source, second] = parseYaml(readTextFile(file, shownAs), shownAs);
  if (second)
    throw new UserError(`${second.locate([])}: a config is one YAML document. Remove the --- above this line.`);
  if (!source) return { settings: {}, locate: () => shownAs };
  return { settings: validate(configSchema, source), locate: source.locate };
}

/** Either file may use a policy that the other defines. */
export function checkPolicyNames(sources: ConfigSource[]): void {
  const known = sources.flatMap(({ settings }) => Object.keys(settings.policies ?? {}));
  for (const { settings, locate } of sources) {
    for (const section of ['review', 'pre_commit', 'pre_push'] as const) {
      const name = settings[section]?.policy;
      if (!name || known.includes(name)) continue;
      const fault = unknownName('policy', name, known, 'Define it under `policies`.');
      throw new UserError(`${locate([section, 'policy'])}: ${fault}`);
    }
  }
}
