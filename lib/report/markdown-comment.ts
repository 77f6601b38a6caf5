import { languageOf } from '../change/file-kind.ts';
import type { Comment } from '../review/types.ts';
import { clip } from '../text/words.ts';
import { codeBlock, codeSpan, markdownText } from './markdown-text.ts';
import { roleOf, webUrlOf } from './summary.ts';

const MESSAGE_CHARACTERS = 2000;
const SHOWN_RELATED = 10;

export function placeSpan({ path, startLine }: Pick<Comment, 'path' | 'startLine'>): string {
  return codeSpan(`${path}:${startLine}`);
}

/** The severity, the message and what identifies the finding, on one line. */
export function commentSentence(comment: Comment): string {
  const url = webUrlOf(comment);
  const rule = url ? `${codeSpan(comment.ruleId)}, [about](<${url}>)` : codeSpan(comment.ruleId);
  const message = markdownText(clip(comment.message, MESSAGE_CHARACTERS));
  return `**${comment.severity}** (${markdownText(roleOf(comment))}): ${message} (${rule}, id ${codeSpan(comment.id)})`;
}

export function relatedBlocks({ related = [] }: Comment): string[] {
  return related
    .slice(0, SHOWN_RELATED)
    .map(({ path, line, text }) => `See ${placeSpan({ path, startLine: line })}: ${codeSpan(clip(text.trim(), 200))}`);
}

export function suggestionBlocks({ path, suggestion }: Comment): string[] {
  if (suggestion === undefined) return [];
  return suggestion ? ['Suggestion:', codeBlock(suggestion, languageOf(path))] : ['Suggestion: remove these lines.'];
}

export function detailBlocks(comment: Comment): string[] {
  const code = comment.code ? [codeBlock(comment.code, languageOf(comment.path))] : [];
  return [...code, ...relatedBlocks(comment), ...suggestionBlocks(comment)];
}
