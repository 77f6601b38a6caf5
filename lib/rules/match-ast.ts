import type { NapiConfig } from '@ast-grep/napi';
import { touchesChange } from '../change/lines.ts';
import type { FileChange } from '../change/types.ts';
import { canParse, PARSED_LANGUAGES, parseTree, rangeOf, type SgNode, treeOf } from '../code/tree.ts';
import { messageOf } from '../errors.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { applyFix } from './ast-fix.ts';
import { anyOf, astFault } from './ast-matcher.ts';
import { withoutOldMatches } from './old-matches.ts';
import type { Match, Outcome, Rule } from './types.ts';

export function matchAsts(rules: Rule[], file: FileChange): Outcome[] {
  if (rules.length === 0 || file.after.length === 0 || file.hunks.length === 0) return rules.map(() => []);
  if (!PARSED_LANGUAGES.includes(file.language)) {
    return rules.map((rule) => (rule.languages ? new Error(`there is no grammar for ${file.language}`) : []));
  }
  const root = sideTree(file, 'after');
  if (!root) return rules.map(() => new Error(whyNoTree(file)));
  const region = rules.length > 1 ? regionOfMatches(root, rules, file) : root;
  return rules.map((rule) => {
    try {
      return region && rule.ast ? matchAst(rule, rule.ast, region, file) : [];
    } catch (error) {
      // A rule that names no language is for those in which it makes sense.
      const isForOthers = !rule.languages && !astFault(rule);
      return isForOthers ? [] : new Error(`${messageOf(error)}; run \`ocr-hooks validate\``);
    }
  });
}

function matchAst(rule: Rule, matcher: NapiConfig, region: SgNode, file: FileChange): Match[] {
  const touched = region.findAll(matcher).filter((node) => touchesChange(file, rangeOf(node)));
  if (touched.length === 0) return [];
  const old = file.before.length > 0 ? (sideTree(file, 'before')?.findAll(matcher) ?? []) : [];
  // A question or a reminder is about any edit inside the match.
  const countsEdits = Boolean(rule.ask || rule.human);
  return withoutOldMatches(touched, old, file, countsEdits).map((node) => ({
    ...rangeOf(node),
    column: node.range().start.column + 1,
    suggestion: rule.fix === undefined ? undefined : applyFix(rule.fix, node, file.after),
  }));
}

/** Each search walks the whole tree, so one search for all the rules first finds the node that holds every match. */
function regionOfMatches(root: SgNode, rules: Rule[], file: FileChange): SgNode | undefined {
  let hits: SgNode[];
  try {
    hits = root.findAll(anyOf(rules.flatMap((rule) => rule.ast ?? [])));
  } catch {
    // The search for each rule alone will name the one at fault.
    return root;
  }
  hits = hits.filter((node) => touchesChange(file, rangeOf(node)));
  const [first] = hits;
  const end = hits.reduce((last, node) => Math.max(last, node.range().end.index), 0);
  return first && [first, ...first.ancestors()].find((node) => node.range().end.index >= end);
}

/** The parser recovers from the gaps in a patch's fragments, which is better than not looking. */
function sideTree(file: FileChange, side: 'before' | 'after'): SgNode | undefined {
  return file.fragmentary ? parseTree(file.language, `${file[side].join('\n')}\n`) : treeOf(file, side);
}

function whyNoTree({ language }: FileChange): string {
  return canParse(language)
    ? `the file is over the ${megabytes(LIMITS.parsedCharacters)} that can be parsed; add it to exclude_patterns`
    : `the ${language} parser has no build for this platform`;
}
