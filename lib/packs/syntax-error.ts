import type { FileChange } from '../change/types.ts';
import { parseTree, rangeOf, type SgNode, treeOf } from '../code/tree.ts';
import type { CheckContext, Match } from '../rules/types.ts';
import { lexemesOf } from '../slips/lexemes.ts';
import { unbalances } from './brackets.ts';
import { hasConflictMarker } from './conflict-markers.ts';
import { GRAMMAR_GAPS } from './grammar-gaps.ts';
import { nearestChange } from './nearest-change.ts';

/** Templates and Flow keep a language's extension without being that language. */
const OTHER_DIALECT = /@flow\b|^\s*(\{%|<%|\{\{[#/]?\s*[\w.-]+.*\}\}\s*$)|\{\{\s*cookiecutter/m;

/** The parser may give up some lines from the cause. */
const GAP_MARGIN = 3;

export function syntaxError({ file }: CheckContext): Match[] {
  const root = treeOf(file);
  const fault = root && firstFault(root, file.language);
  if (!fault || hasConflictMarker(file) || OTHER_DIALECT.test(root.text()) || isTypedScript(file, root)) return [];
  // If the old version did not parse either, the grammar may be at fault, and nothing can be said.
  const oldRoot = treeOf(file, 'before');
  if (oldRoot && firstFault(oldRoot, file.language)) return [];

  // A grammar can lag behind its language, so it blocks only when the count of brackets agrees with it,
  // both with and without those in strings and comments.
  const codeIn = (lines: string[]): string[] => lexemesOf(lines.join('\n'), file.language).map(({ text }) => text);
  const isUnbalanced = unbalances(file.before, file.after) && unbalances(codeIn(file.before), codeIn(file.after));
  const { startLine } = rangeOf(fault);
  const around = file.after.slice(Math.max(0, startLine - 1 - GAP_MARGIN), startLine + GAP_MARGIN).join('\n');
  const isAtGap = GRAMMAR_GAPS[file.language]?.test(around);
  if (isAtGap && !isUnbalanced) return [];
  const detail = `Parsing fails at line ${startLine}.`;
  return [{ ...nearestChange(file, startLine), detail, severity: isUnbalanced && !isAtGap ? undefined : 'high' }];
}

/** The parser marks what it skips as ERROR, and makes up an empty node for what it finds missing. */
function firstFault(root: SgNode, language: string): SgNode | undefined {
  const suspects = root.findAll({ rule: { any: [{ kind: 'ERROR' }, { regex: '^$' }] } });
  const faults = suspects.filter((node) => node.is('ERROR') || (node.parent() && !mayBeEmpty(node)));
  // An ERROR can span the file; one inside it is nearer the cause.
  const [outer] = faults;
  const fault = faults.find((node) => rangeOf(node).startLine === rangeOf(node).endLine) ?? outer;
  return fault ?? (language === 'python' ? misindented(root) : undefined);
}

function mayBeEmpty(node: SgNode): boolean {
  return /_(content|comment|fragment)$/.test(`${node.kind()}`);
}

/** The grammar forgives an indentation that Python does not. */
function misindented(root: SgNode): SgNode | undefined {
  return [root, ...root.findAll({ rule: { kind: 'block' } })].flatMap((block) => {
    const statements = block.namedChildren().filter((node) => !/^(comment|line_continuation)$/.test(`${node.kind()}`));
    const ranges = statements.map((node) => node.range());
    const column = block === root ? 0 : ranges[0]?.start.column;
    return statements.filter(
      (_, index) => ranges[index]?.start.line !== ranges[index - 1]?.end.line && ranges[index]?.start.column !== column,
    );
  })[0];
}

/** Babel lets a .js file hold types. */
function isTypedScript(file: FileChange, root: SgNode): boolean {
  const typed = file.language === 'javascript' ? parseTree('tsx', root.text()) : undefined;
  return typed !== undefined && !firstFault(typed, 'tsx');
}
