import { addedText, removedText } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import type { RuleOverride } from '../config/types.ts';
import { milderOf } from '../review/severity.ts';
import { matchesGlobs } from '../text/globs.ts';
import { inScope } from './scope.ts';
import type { Rule } from './types.ts';

export type FileKind = Pick<FileChange, 'path' | 'language' | 'isTest'>;

/** A call can be changed on a later line than the one that names it. */
const AST_KEYWORD_MARGIN = 10;

/** The rules that hold for a file, each with the severity and the scope's value that it has there. */
export function rulesFor(file: FileKind, rules: Rule[], overrides: RuleOverride[] = []): Rule[] {
  const here = overrides.filter(({ paths }) => !paths || matchesGlobs(file.path, paths));
  return rules.flatMap((rule) => {
    const graded = appliesTo(rule, file) && regrade(rule, file.isTest, here);
    return (graded && inScope(graded, file.path)) || [];
  });
}

/** The names that stand for a rule in config and on the command line, the widest first. */
export function namesOf(id: string): string[] {
  const parts = id.toLowerCase().split('/');
  const packs = parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
  return ['*', ...packs.flatMap((pack) => [pack, `${pack}/*`]), parts.join('/')];
}

/** The cheap first sieve: the rules for the file's language that have a keyword near the change. */
export function withKeywordsIn(file: FileChange, rules: Rule[]): Rule[] {
  const texts = new Map<number, string>();
  return rules.filter(({ keywords, ast, languages }) => {
    if (languages?.includes(file.language) === false) return false;
    if (!keywords) return true;
    const margin = ast ? AST_KEYWORD_MARGIN : 0;
    const text = texts.get(margin) ?? changedText(file, margin).toLowerCase();
    texts.set(margin, text);
    return keywords.some((keyword) => text.includes(keyword.toLowerCase()));
  });
}

function appliesTo(rule: Rule, file: FileKind): boolean {
  if (rule.languages && !rule.languages.includes(file.language)) return false;
  return (!rule.paths || matchesGlobs(file.path, rule.paths)) && !matchesGlobs(file.path, rule.exclude ?? []);
}

/** The rule with the severity that `overrides` give it, or nothing if it is off. */
export function regrade(rule: Rule, isTest: boolean, overrides: RuleOverride[]): Rule | undefined {
  const settings = overrides.flatMap(({ rules }) =>
    namesOf(rule.id).flatMap((name) =>
      Object.entries(rules).flatMap(([key, setting]) => (key.toLowerCase() === name ? setting : [])),
    ),
  );
  const ceiling = isTest ? rule.in_tests : undefined;
  if (settings.at(-1) === 'off' || ceiling === 'off') return undefined;
  const severity = settings.findLast((setting) => setting !== 'off' && setting !== 'on') ?? rule.severity;
  return { ...rule, severity: milderOf(severity, ceiling ?? severity) };
}

function changedText(file: FileChange, margin: number): string {
  const widened = file.hunks.map((hunk) => {
    const newStart = Math.max(1, hunk.newStart - margin);
    return { ...hunk, newStart, newCount: hunk.newStart - newStart + hunk.newCount + margin };
  });
  return widened.flatMap((hunk) => [addedText(file, hunk).join('\n'), removedText(file, hunk).join('\n')]).join('\n');
}
