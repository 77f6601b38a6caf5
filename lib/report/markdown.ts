import type { Comment, Review } from '../review/types.ts';
import { listSome, plural } from '../text/words.ts';
import { commentSentence, detailBlocks, placeSpan } from './markdown-comment.ts';
import { codeSpan, markdownText } from './markdown-text.ts';
import { gravestFirst, headline, pathsByReason } from './summary.ts';

export interface MarkdownOptions {
  /** Findings whose code is shown elsewhere, and which get one line here. */
  brief?: Set<Comment>;
  /** More items for the Resolved list, each one line of Markdown. */
  resolved?: string[];
  maxCharacters?: number;
}

const SHOWN_PATHS = 20;
/** Kept free for the line that says how much was cut. */
const CUT_NOTICE_CHARACTERS = 100;

export function formatMarkdown(review: Review): string {
  return reviewAsMarkdown(review);
}

/** What was not reviewed comes before the findings, so that a cut never takes it. */
export function reviewAsMarkdown(review: Review, options: MarkdownOptions = {}): string {
  const { brief, resolved = [], maxCharacters = Infinity } = options;
  const blocks = [
    `## ocr-hooks: ${headline(review)}`,
    `Reviewed ${codeSpan(review.label)} with rules${review.model ? ` and ${codeSpan(review.model.name)}` : ' alone'}.`,
    ...section('Not fully reviewed', pathItems(review, 'skipped')),
    ...section('Notes', review.notes.map(noteItem)),
    ...section(
      'Findings',
      gravestFirst(review.comments).map((comment) => findingItem(comment, !brief?.has(comment))),
    ),
    ...section('Resolved', [...review.resolved.map(resolvedItem), ...resolved.map((item) => `- [x] ${item}`)]),
    ...section('Dismissed', review.dismissed.map(dismissedItem)),
    ...section('Excluded', pathItems(review, 'excluded')),
  ];
  return `${within(blocks, maxCharacters).join('\n\n')}\n`;
}

function section(title: string, items: string[]): string[] {
  return items.map((item, index) => (index === 0 ? `### ${title}\n\n${item}` : item));
}

function pathItems(review: Review, state: 'skipped' | 'excluded'): string[] {
  return Array.from(
    pathsByReason(review, state),
    ([reason, paths]) => `- ${markdownText(reason)}: ${listSome(paths.map(codeSpan), SHOWN_PATHS)}`,
  );
}

function noteItem(note: string): string {
  return `- ${markdownText(note)}`;
}

function findingItem(comment: Comment, detailed: boolean): string {
  const details = detailed ? detailBlocks(comment).map((block) => block.replace(/^/gm, '  ')) : [];
  return [`- [ ] ${placeSpan(comment)} ${commentSentence(comment)}`, ...details].join('\n\n');
}

function resolvedItem({ path, ruleId, message }: Review['resolved'][number]): string {
  return `- [x] ${codeSpan(path)} ${markdownText(message)} (${codeSpan(ruleId)})`;
}

function dismissedItem(comment: Review['dismissed'][number]): string {
  const { message, ruleId, reason } = comment;
  return `- [x] ${placeSpan(comment)} ${markdownText(message)} (${codeSpan(ruleId)}). Reason: ${markdownText(reason)}`;
}

/** Cuts between blocks, since a cut inside one could leave a code fence open. */
function within(blocks: string[], maxCharacters: number): string[] {
  let used = CUT_NOTICE_CHARACTERS;
  for (const [index, block] of blocks.entries()) {
    used += block.length + 2;
    if (used <= maxCharacters) continue;
    const rest = plural(blocks.length - index, 'more item');
    return [...blocks.slice(0, index), `${rest} did not fit here. \`ocr-hooks review --format markdown\` prints all.`];
  }
  return blocks;
}
