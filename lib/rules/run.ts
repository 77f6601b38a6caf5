import { hunkRange, touchesChange } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { milderOf } from '../review/severity.ts';
import type { Dropped, Finding } from '../review/types.ts';
import { matchesGlobs } from '../text/globs.ts';
import { CHECKS } from './checks/index.ts';
import { matchPattern } from './match-pattern.ts';
import type { CheckContext, Match, Question, Rule } from './types.ts';

export interface RuleResults {
  findings: Finding[];
  questions: Question[];
  dropped: Dropped[];
  /** Rules that could not run on the file, each with its cause and remedy. They make the review incomplete. */
  failures: string[];
}

/** The rules that still run on lock files, vendored and generated code, and on each commit of a push. */
export function isSecretRule(rule: Rule): boolean {
  return rule.check === 'secrets';
}

export async function runRules(rules: Rule[], context: CheckContext): Promise<RuleResults> {
  const { file } = context;
  const results: RuleResults = { findings: [], questions: [], dropped: [], failures: [] };
  for (const rule of rules.filter((candidate) => appliesTo(candidate, file))) {
    for (const match of await matchRule(rule, context)) {
      if (!touchesChange(file, match)) continue;
      const finding = toFinding(rule, match, file);
      if (rule.ask) results.questions.push({ finding, ask: rule.ask });
      else results.findings.push(finding);
    }
  }
  return results;
}

function appliesTo(rule: Rule, file: FileChange): boolean {
  if (rule.languages && !rule.languages.includes(file.language)) return false;
  return (!rule.paths || matchesGlobs(file.path, rule.paths)) && !matchesGlobs(file.path, rule.exclude ?? []);
}

async function matchRule(rule: Rule, context: CheckContext): Promise<Match[]> {
  if (rule.check) return (await CHECKS[rule.check]?.())?.(context) ?? [];
  if (rule.pattern) return matchPattern(rule.pattern, context.file);
  return context.file.hunks.slice(0, 1).map((hunk) => hunkRange(context.file, hunk));
}

function toFinding(rule: Rule, { detail, severity, ...place }: Match, file: FileChange): Finding {
  return {
    ...place,
    file,
    layer: 'rules',
    ruleId: rule.id,
    severity: milderOf(rule.severity, severity ?? rule.severity),
    category: rule.category,
    message: detail ? `${rule.description} ${detail}` : rule.description,
    confidence: 1,
    url: rule.url,
    evidence: [`Rule ${rule.id} (${rule.origin}) matched.`],
  };
}
