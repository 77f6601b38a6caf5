import { hunkRange, overlaps } from '../change/lines.ts';
import type { FileChange, LineRange } from '../change/types.ts';
import type { Comment, Review } from '../review/types.ts';
import type { FormatOptions, ReviewedDiff } from './formats.ts';
import { toJsonText } from './json.ts';
import { reviewAsMarkdown } from './markdown.ts';
import { commentSentence, relatedBlocks, suggestionBlocks } from './markdown-comment.ts';
import { codeBlock } from './markdown-text.ts';
import { canApplySuggestion } from './suggestion.ts';
import { gravestFirst, withUniqueKeys } from './summary.ts';

export interface InlineComment {
  path: string;
  body: string;
  line: number;
  side: 'RIGHT';
  start_line?: number;
  start_side?: 'RIGHT';
}

/** The body of `POST /repos/{owner}/{repo}/pulls/{number}/reviews`. */
export interface ReviewPayload {
  commit_id?: string;
  event: 'COMMENT';
  body: string;
  comments: InlineComment[];
}

/** Each body opens with a marker, by which a later run knows it. */
export const SUMMARY_MARKER = '<!-- ocr-hooks:summary -->';
const FINDING_MARKER = /^<!-- ocr-hooks:finding (\S+) -->/;

/** GitHub refuses a body of more than 65,536 characters. */
const BODY_CHARACTERS = 60_000;
const INLINE_COMMENTS = 50;
/** GitHub shows three lines around a change, but may draw the change itself a line or two away from where we do. */
const CONTEXT_LINES = 1;

export function formatGitHubReview(review: Review, { diff }: FormatOptions): string {
  return toJsonText(reviewPayload(review, diff));
}

export function findingKeyIn(body: string): string | undefined {
  return FINDING_MARKER.exec(body)?.[1];
}

/** One comment off the diff would make GitHub refuse the whole review, so such a finding stays in the body. */
export function reviewPayload(
  review: Review,
  diff: ReviewedDiff = { files: [] },
  resolved: string[] = [],
): ReviewPayload {
  const files = new Map(diff.files.map((file) => [file.path, file]));
  const keys = new Map(withUniqueKeys(review.comments).map(({ comment, key }) => [comment, key]));
  const placed = gravestFirst(review.comments)
    .flatMap((comment) => {
      const lines = linesInDiff(comment, files.get(comment.path));
      return lines ? [{ comment, inline: inlineComment(comment, keys.get(comment) ?? comment.id, lines) }] : [];
    })
    .filter(({ inline }) => inline.body.length <= BODY_CHARACTERS)
    .slice(0, INLINE_COMMENTS);
  const brief = new Set(placed.map(({ comment }) => comment));
  return {
    commit_id: diff.commit,
    // A request for changes is refused on one's own pull request, and outlives its cause. The exit code blocks.
    event: 'COMMENT',
    body: `${SUMMARY_MARKER}\n${reviewAsMarkdown(review, { brief, resolved, maxCharacters: BODY_CHARACTERS })}`,
    comments: placed.map(({ inline }) => inline),
  };
}

/** The part of a finding that lies in one hunk of the new file. */
function linesInDiff(comment: Comment, file: FileChange | undefined): LineRange | undefined {
  if (!file || comment.commit || comment.startLine > file.after.length) return undefined;
  const hunk = file.hunks.map((own) => hunkRange(file, own)).find((range) => overlaps(range, comment, CONTEXT_LINES));
  if (!hunk) return undefined;
  return {
    startLine: Math.max(comment.startLine, hunk.startLine - CONTEXT_LINES),
    endLine: Math.min(comment.endLine, hunk.endLine + CONTEXT_LINES, file.after.length),
  };
}

function inlineComment(comment: Comment, key: string, { startLine, endLine }: LineRange): InlineComment {
  // GitHub's suggestion replaces exactly the lines that the comment is on.
  const appliable = canApplySuggestion(comment) && startLine === comment.startLine && endLine === comment.endLine;
  const suggestion = appliable ? [codeBlock(comment.suggestion ?? '', 'suggestion')] : suggestionBlocks(comment);
  const blocks = [commentSentence(comment), ...relatedBlocks(comment), ...suggestion];
  return {
    path: comment.path,
    body: `<!-- ocr-hooks:finding ${key} -->\n${blocks.join('\n\n')}`,
    ...(startLine < endLine ? { start_line: startLine, start_side: 'RIGHT' } : {}),
    line: endLine,
    side: 'RIGHT',
  };
}
