import type { CheckContext, Match } from '../rules/types.ts';
import { lineAt } from './data/document.ts';

/** A tag may span lines, and hold `>` in a quoted value or a template's expression. Comments are passed over. */
const IMAGE = /<!--[\s\S]*?(?:-->|$)|<img\s(?:"[^"]*"|'[^']*'|\{[^{}]*\}|<[%?][^>]*>|[^<>"'{])*>/gi;
const DESCRIBED = /[\s:[{.](alt|aria-label|aria-labelledby|aria-hidden|role)[\s=\]}/>]|\sv-bind=|\{\s*\.\.\./i;

export function missingAlt({ file }: CheckContext): Match[] {
  const bareImages = (lines: string[]): RegExpExecArray[] =>
    [...lines.join('\n').matchAll(IMAGE)].filter(([tag]) => !tag.startsWith('<!--') && !DESCRIBED.test(tag));
  const squeeze = (tag: string): string => tag.replace(/\s+/g, '');
  const old = new Set(bareImages(file.before).map(([tag]) => squeeze(tag)));
  return bareImages(file.after)
    .filter(([tag]) => !old.has(squeeze(tag)))
    .map(({ 0: tag, index, input }) => ({
      startLine: lineAt(input, index),
      endLine: lineAt(input, index + tag.length),
    }));
}
