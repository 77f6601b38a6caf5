import { aroundBlocks, block } from './blocks.ts';
import { shimLines } from './shims.ts';
import type { HookName } from './types.ts';

/** What must stay at the top of a script. */
const PREAMBLE = /^(#!.*\n)?(\. .*husky\.sh.*\n)?/;
/** Whatever could leave the script, change its folder, or fail without `sh -e` noticing. */
const FLOW = /[;&|!]|^\s*(exit|exec|cd|pushd|set|trap|source|\.)(\s|$)/m;

/** A husky script with our lines in it. `firstLine` goes just before the review. */
export function withReview(script: string | undefined, hook: HookName, firstLine: string): string {
  const lines = firstLine + shimLines(hook);
  const [before, after] = aroundBlocks(script ?? '');
  if (script === undefined || (before === '' && script.startsWith('# ocr-hooks'))) return block(lines) + after;

  const preamble = PREAMBLE.exec(before)?.[0] ?? '';
  const body = before.slice(preamble.length);
  // At a push the review goes first, since the first reader of stdin takes it all.
  if (hook === 'pre-push') return preamble + block(lines, before === '' ? '' : undefined) + body + after;
  // At a commit it goes last, after whatever formats and stages files.
  if (!FLOW.test(body.replace(/^\s*#.*/gm, ''))) return before + block(lines, before) + after;
  const opening = block('( # An exit or a cd among these lines must not skip the review.');
  return preamble + opening + body + block(`)\n${lines}`, before) + after;
}
