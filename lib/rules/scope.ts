import { matchesGlobs } from '../text/globs.ts';
import type { Rule } from './types.ts';

/** The rule with `{value}` filled in for this path, or nothing if its scope leaves the path out. */
export function inScope(rule: Rule, path: string): Rule | undefined {
  if (!rule.scope) return rule;
  const entry =
    rule.scope.find((candidate) => candidate.path && matchesGlobs(path, candidate.path)) ??
    rule.scope.find((candidate) => !candidate.path);
  return entry && withValue(rule, entry.value);
}

export function withValue(rule: Rule, value: string): Rule {
  const fill = (text: string, filling = value): string => text.replaceAll('{value}', () => filling);
  const fillTexts = (_key: string, item: unknown): unknown => (typeof item === 'string' ? fill(item) : item);
  return {
    ...rule,
    description: fill(rule.description),
    ask: rule.ask && fill(rule.ask),
    fix: rule.fix && fill(rule.fix),
    pattern: rule.pattern && fill(rule.pattern, value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')),
    ast: rule.ast && JSON.parse(JSON.stringify(rule.ast), fillTexts),
  };
}
