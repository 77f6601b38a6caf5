import { UserError } from '../errors.ts';
import { type ConfigFile, configSchema } from './schema.ts';
import { parseYaml, readTextFile, validate } from './yaml.ts';

export function readConfigFile(file: string, shownAs: string): ConfigFile {
  const [source, second] = parseYaml(readTextFile(file, shownAs), shownAs);
  if (second)
    throw new UserError(`${second.locate([])}: a config is one YAML document. Remove the --- above this line.`);
  return source ? validate(configSchema, source) : {};
}
