import { anyOfTexts } from '../text/any-of-texts.ts';
import { matchesGlobs } from '../text/globs.ts';
import type { Rule } from './types.ts';

/** The rule with `{value}` filled in for this path, or nothing if its scope leaves the path out. */
export function inScope(rule: Rule, path: string): Rule | undefined {
  if (!rule.scope) return rule;
  const entry =
    rule.scope.find((candidate) => candidate.path && matchesGlobs(path, candidate.path)) ??
    rule.scope.find((candidate) => !candidate.path);
  return entry && withValue(rule, entry.values);
}

/** The rule as each entry of its scope fills it in. */
export function formsOf(rule: Rule): Rule[] {
  return rule.scope?.map((entry) => withValue(rule, entry.values)) ?? [rule];
}

function withValue(rule: Rule, values: string[]): Rule {
  const fill = (text: string, filling = values.join(', ')): string => text.replaceAll('{value}', () => filling);
  const fillTexts = (_key: string, item: unknown): unknown => (typeof item === 'string' ? fill(item) : item);
  return {
    ...rule,
    description: fill(rule.description),
    ask: rule.ask && fill(rule.ask),
    fix: rule.fix && fill(rule.fix),
    pattern: rule.pattern && fill(rule.pattern, anyOfTexts(values)),
    ast: rule.ast && JSON.parse(JSON.stringify(rule.ast), fillTexts),
  };
}
