import { addedText, overlaps, removedText } from '../change/lines.ts';
import type { FileChange, Hunk } from '../change/types.ts';
import { rangeOf, type SgNode, treeOf } from '../code/tree.ts';

const LITERAL = /string|char|regex|jsx_text/;
const EITHER_QUOTE = ['javascript', 'typescript', 'tsx', 'python'];
const HASH_COMMENTS = ['python', 'ruby', 'bash', 'yaml', 'toml', 'elixir', 'dockerfile', 'powershell', 'hcl'];
const SLASH_COMMENTS = ['c', 'cpp', 'csharp', 'kotlin', 'swift', 'php', 'dart', 'css', 'json'];

/** Reading a hunk's tokens from its tree takes longer than this many lines are worth. */
const MAX_COMPARED_LINES = 400;

export function hasHashComments(language: string): boolean {
  return HASH_COMMENTS.includes(language);
}

/** True if the hunk alters only comments and layout. */
export function isCosmetic(file: FileChange, hunk: Hunk): boolean {
  const isSmall = hunk.oldCount + hunk.newCount <= MAX_COMPARED_LINES;
  const [before, after] = isSmall ? [treeOf(file, 'before'), treeOf(file, 'after')] : [];
  if (!before || !after) {
    return codeLines(removedText(file, hunk), file.language) === codeLines(addedText(file, hunk), file.language);
  }
  const tokens = (root: SgNode, start: number, count: number): string =>
    count === 0 ? '' : codeTokens(root, start, start + count - 1, file.language).join('\n');
  return tokens(before, hunk.oldStart, hunk.oldCount) === tokens(after, hunk.newStart, hunk.newCount);
}

/** Each token carries its depth in the tree, since indentation or a line break can change what code means. */
function codeTokens(root: SgNode, startLine: number, endLine: number, language: string): string[] {
  const tokens: string[] = [];
  const pending = root.children().map((node) => ({ node, depth: 0 }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, depth } = next;
    if (!overlaps(rangeOf(node), { startLine, endLine }) || isComment(node, language)) continue;
    if (node.isLeaf() || LITERAL.test(`${node.kind()}`)) {
      const text = EITHER_QUOTE.includes(language) ? node.text().replace(/^'|'$/g, '"') : node.text();
      if (text.trim()) tokens.push(`${depth} ${text}`);
    } else for (const child of node.children()) pending.push({ node: child, depth: depth + 1 });
  }
  return tokens;
}

function isComment(node: SgNode, language: string): boolean {
  const isDocstring = language === 'python' && node.is('expression_statement') && node.child(0)?.is('string');
  return isDocstring || `${node.kind()}`.endsWith('comment');
}

function codeLines(lines: string[], language: string): string {
  const isFreeForm = SLASH_COMMENTS.includes(language);
  const isCommentLine = (line: string): boolean =>
    (isFreeForm && /^\s*\/\//.test(line)) || (hasHashComments(language) && /^\s*#(?!!)/.test(line));
  return lines
    .filter((line) => line.trim() && !isCommentLine(line))
    .map((line) => (isFreeForm ? line.trim() : line.trimEnd()))
    .join('\n');
}
