import type { FileChange } from '../change/types.ts';
import { milderOf } from '../review/severity.ts';
import type { Dropped, Finding } from '../review/types.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { listSome, oneLine } from '../text/words.ts';
import { ignoreReason } from './ignore-comment.ts';
import { matchRules } from './match.ts';
import { rulesFor, withKeywordsIn } from './select.ts';
import type { CheckContext, Match, Outcome, Question, Rule } from './types.ts';

export interface RuleResults {
  findings: Finding[];
  questions: Question[];
  dropped: Dropped[];
  /** Rules that could not run on the file, each with its cause and remedy. They make the review incomplete. */
  failures: string[];
}

/** The rules that still run on lock files, vendored and generated code, and on each commit of a push. */
export function isSecretRule(rule: Rule): boolean {
  return rule.check?.startsWith('secret') ?? false;
}

export async function runRules(rules: Rule[], context: CheckContext): Promise<RuleResults> {
  const { file, config } = context;
  const outcomes = await matchRules(rulesFor(file, withKeywordsIn(file, rules), config.ruleOverrides), context);
  const results: RuleResults = { findings: [], questions: [], dropped: [], failures: await failuresIn(outcomes) };
  for (const [rule, outcome] of outcomes) {
    for (const match of Array.isArray(outcome) ? outcome : [])
      await record(rule, toFinding(rule, match, file), results);
  }
  return results;
}

async function record(rule: Rule, finding: Finding, results: RuleResults): Promise<void> {
  const reason = ignoreReason(finding);
  if (reason) {
    const message = await maskSecrets(`${rule.id} at line ${finding.startLine}: ${reason}`);
    results.dropped.push({ path: finding.file.path, message, reason: 'ocr-hooks-ignore' });
    return;
  }
  if (reason === '') finding.message += ` The ignore comment needs a reason: \`ocr-hooks-ignore ${rule.id}: <why>\`.`;
  if (rule.ask) results.questions.push({ finding, ask: rule.ask });
  else results.findings.push(finding);
}

/** One line for each cause, since a file that cannot be parsed stops many rules. */
function failuresIn(outcomes: Map<Rule, Outcome>): Promise<string[]> {
  const idsByCause = new Map<string, string[]>();
  for (const [rule, outcome] of outcomes) {
    if (!Array.isArray(outcome)) idsByCause.set(outcome.message, [...(idsByCause.get(outcome.message) ?? []), rule.id]);
  }
  const lines = Array.from(idsByCause, ([cause, ids]) => `rule ${listSome(ids, 2)} could not run: ${oneLine(cause)}`);
  return Promise.all(lines.map((line) => maskSecrets(line)));
}

function toFinding(rule: Rule, { detail, severity, wholeFile: _, ...place }: Match, file: FileChange): Finding {
  return {
    ...place,
    file,
    layer: 'rules',
    ruleId: rule.id,
    severity: milderOf(rule.severity, severity ?? rule.severity),
    category: rule.category,
    message: detail ? `${rule.description} ${detail}` : rule.description,
    confidence: 1,
    advice: rule.human ? 'for a person to check' : undefined,
    url: rule.url,
    evidence: [`Rule ${rule.id} (${rule.origin}) matched.`],
  };
}
