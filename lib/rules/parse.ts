import type { NapiConfig } from '@ast-grep/napi';
import type * as z from 'zod/mini';
import { parseYaml, unknownName, validate, type YamlSource } from '../config/yaml.ts';
import { mapOrListFaults, messageOf, UserError } from '../errors.ts';
import { anyOfTexts } from '../text/any-of-texts.ts';
import { CHECKS } from './checks/index.ts';
import { yamlBlocksIn } from './markdown.ts';
import { compilePattern } from './regex.ts';
import { ruleSchema } from './schema.ts';
import { formsOf } from './scope.ts';
import type { Rule } from './types.ts';

type Written = z.output<typeof ruleSchema>;
type Fault = [key: keyof Written, message: string];

const MATCHERS = ['pattern', 'ast', 'identifier', 'check'] as const;

export function parseRules(text: string, file: string): Rule[] {
  const blocks = /\.md$/i.test(file) ? yamlBlocksIn(text) : [{ text, firstLine: 1 }];
  const sources = mapOrListFaults(blocks, (block) => parseYaml(block.text, file, block.firstLine)).flat();
  return mapOrListFaults(sources.flatMap(listItems), toRule);
}

/** A document is one rule, a list of them, or such a list under `rules`. */
function listItems(source: YamlSource): YamlSource[] {
  const at = (key: PropertyKey, value: unknown): YamlSource => ({
    value,
    locate: (path) => source.locate([key, ...path]),
  });
  if (Array.isArray(source.value)) return source.value.flatMap((value, index) => at(index, value));
  const { rules, ...rest } = Object(source.value);
  return Array.isArray(rules) && Object.keys(rest).length === 0 ? listItems(at('rules', rules)) : [source];
}

function toRule(source: YamlSource): Rule {
  const written = validate(ruleSchema, source);
  const { rule_id, id = rule_id, description, pattern, identifier, ast, scope, ...rest } = written;
  const origin = source.locate([]);
  if (!id) throw new UserError(`${origin}: this rule has no id. Add one, such as \`id: no-print\`.`);
  if (!description) throw new UserError(`${origin}: rule ${id} has no description. Say what to do about a match.`);
  const rule: Rule = {
    severity: 'medium',
    category: 'other',
    ...rest,
    id,
    description: description.trim(),
    // A block scalar ends with a newline, which no line holds.
    pattern: identifier ? `(?<![\\w$])${anyOfTexts(identifier)}(?![\\w$])` : pattern?.replace(/\n+$/, ''),
    ast: ast ? toMatcher(ast) : undefined,
    scope: scope?.map(({ path, value, default: fallback }) => ({
      path,
      values: [value ?? fallback ?? []].flat().map(String),
    })),
    origin,
  };
  const [key, fault] = faultInKeys(written) ?? faultInScope(rule) ?? faultInPattern(rule) ?? [];
  if (key) throw new UserError(`${source.locate([key])}: rule ${id}: ${fault}`);
  return rule;
}

function toMatcher(ast: NonNullable<Written['ast']>): NapiConfig {
  if (typeof ast === 'string') return { rule: { pattern: ast } };
  return ('rule' in ast ? ast : { rule: ast }) as unknown as NapiConfig;
}

function faultInKeys(written: Written): Fault | undefined {
  const [matcher, second] = MATCHERS.filter((key) => written[key]);
  if (second) return [second, `it has both ${matcher} and ${second}. Keep one, or write two rules.`];
  if (!(matcher || written.paths || written.scope || written.keywords || written.ask || written.human)) {
    return ['id', 'it would match every change. Add `pattern`, `ast`, `identifier`, `paths` or `ask`.'];
  }
  if (written.fix !== undefined && (!matcher || matcher === 'check')) {
    return ['fix', 'a fix replaces what `pattern` or `ast` matched. Add one of them.'];
  }
  const checks = Object.keys(CHECKS);
  if (written.check && !checks.includes(written.check)) return ['check', unknownName('check', written.check, checks)];
  const empty = (['languages', 'paths', 'identifier', 'keywords', 'scope'] as const).find(
    (key) => written[key]?.length === 0,
  );
  return empty && [empty, `${empty} is empty, so nothing would match. Fill it or remove it.`];
}

function faultInScope({ scope, description, ask, fix, pattern, ast }: Rule): Fault | undefined {
  const usesValue = JSON.stringify([description, ask, fix, pattern, ast]).includes('{value}');
  if (!usesValue || !scope?.some((entry) => entry.values.length === 0)) return undefined;
  return ['scope', 'it uses {value}, so give each entry of scope a `value` or a `default`.'];
}

function faultInPattern(rule: Rule): Fault | undefined {
  if (rule.pattern?.includes('\n')) return ['pattern', 'a pattern sees one line at a time. Use `ast` to span lines.'];
  if (rule.pattern?.includes('\b')) return ['pattern', "in double quotes, \\b is a backspace. Use 'single quotes'."];
  try {
    for (const { pattern } of formsOf(rule)) {
      if (pattern) compilePattern(pattern);
    }
    return undefined;
  } catch (error) {
    return ['pattern', `${messageOf(error)}. Write it as a JavaScript regex.`];
  }
}
