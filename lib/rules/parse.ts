import type { NapiConfig } from '@ast-grep/napi';
import { parseYaml, validate, type YamlSource } from '../config/yaml.ts';
import { messageOf, UserError } from '../errors.ts';
import { compilePattern } from './match-pattern.ts';
import { ruleSchema } from './schema.ts';
import type { Rule } from './types.ts';

export function parseRules(text: string, file: string): Rule[] {
  return parseYaml(text, file).flatMap(listItems).map(toRule);
}

function listItems(source: YamlSource): YamlSource[] {
  if (!Array.isArray(source.value)) return [source];
  return source.value.map((value, index) => ({ value, locate: (path) => source.locate([index, ...path]) }));
}

function toRule(source: YamlSource): Rule {
  const { rule_id, id = rule_id, description, ast, scope, ...rest } = validate(ruleSchema, source);
  const origin = source.locate([]);
  if (!id) throw new UserError(`${origin}: this rule has no id. Add one, such as \`id: no-print\`.`);
  if (!description) throw new UserError(`${origin}: rule ${id} has no description. Say what to do about a match.`);
  try {
    if (rest.pattern) compilePattern(rest.pattern);
  } catch (error) {
    throw new UserError(`${source.locate(['pattern'])}: ${messageOf(error)}. Write it as a JavaScript regex.`);
  }
  const matcher = (ast && ('rule' in ast ? ast : { rule: ast })) as NapiConfig | undefined;
  const values = scope?.map((entry) => ({ path: entry.path, value: [entry.value ?? entry.default].flat().join(', ') }));
  return { severity: 'medium', category: 'other', ...rest, id, description, ast: matcher, scope: values, origin };
}
