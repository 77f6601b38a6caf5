import { hunkRange, overlaps, touchesChange } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { messageOf } from '../errors.ts';
import { CHECKS } from './checks/index.ts';
import { matchPatterns } from './match-pattern.ts';
import type { CheckContext, Match, Outcome, Rule } from './types.ts';

/** Hunks this close together are put to the model in one question. */
const QUESTION_GAP = 10;

/** Each rule's matches on changed lines. Rules of one kind run together, which is much faster. */
export async function matchRules(rules: Rule[], context: CheckContext): Promise<Map<Rule, Outcome>> {
  const { file } = context;
  const patterns = rules.filter((rule) => rule.pattern);
  const asts = rules.filter((rule) => rule.ast);
  const outcomes = new Map<Rule, Outcome>();
  const record = (group: Rule[], found: Outcome[]): void => {
    for (const [index, rule] of group.entries()) outcomes.set(rule, found[index] ?? []);
  };
  record(patterns, matchPatterns(patterns, file));
  if (asts.length > 0) record(asts, (await import('./match-ast.ts')).matchAsts(asts, file));
  for (const rule of rules.filter(({ pattern, ast }) => !pattern && !ast)) {
    outcomes.set(rule, rule.check ? await runCheck(rule.check, context) : matchAnyChange(rule, file));
  }
  return outcomes;
}

async function runCheck(name: string, context: CheckContext): Promise<Outcome> {
  try {
    const load = CHECKS[name];
    if (!load) return new Error(`there is no check "${name}"; run \`ocr-hooks validate\``);
    const matches = await (await load())(context);
    return matches.filter((match) => match.wholeFile || touchesChange(context.file, match));
  } catch (error) {
    return new Error(messageOf(error));
  }
}

/** A rule with paths alone speaks once for a file, but its question is asked about each changed region. */
function matchAnyChange(rule: Rule, file: FileChange): Match[] {
  const regions: Match[] = [];
  for (const range of file.hunks.map((hunk) => hunkRange(file, hunk))) {
    const last = regions.at(-1);
    if (last && overlaps(last, range, QUESTION_GAP)) last.endLine = range.endLine;
    else regions.push(range);
  }
  if (rule.ask) return file.after.length > 0 ? regions : [];
  const line = regions[0]?.startLine ?? 1;
  return [{ startLine: line, endLine: line }];
}
