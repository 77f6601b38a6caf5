/** Our lines in a person's script or YAML file stand between two comments, so that they can be taken out exactly. */

const BEGIN = '# ocr-hooks: begin';
const END = '# ocr-hooks: end';
const ADDED_NEWLINE = ', on a new line';
const BLOCK = new RegExp(
  `(?:\\r?\\n *${BEGIN}${ADDED_NEWLINE}|^ *${BEGIN})\\r?\\n[^]*?^ *${END}\\r?(?:\\n|(?![^]))`,
  'gm',
);

export function hasBlock(text: string | undefined): text is string {
  return text !== undefined && text.search(BLOCK) >= 0;
}

/** `before` is the text that the block will follow, if the file has any. */
export function block(body: string, before?: string, indent = ''): string {
  const needsNewline = before !== undefined && !before.endsWith('\n');
  const lines = [BEGIN + (needsNewline ? ADDED_NEWLINE : ''), ...body.trimEnd().split('\n'), END];
  return (needsNewline ? '\n' : '') + lines.map((line) => `${indent}${line}\n`).join('');
}

/** The person's own text: what stands before our last block, and what they have added after it. */
export function aroundBlocks(text: string): [before: string, after: string] {
  const pieces = text.split(BLOCK);
  const after = pieces.length > 1 ? (pieces.pop() ?? '') : '';
  const before = pieces.join('');
  return [before && after && !before.endsWith('\n') ? `${before}\n` : before, after];
}

/** Undefined where the file was ours alone. */
export function withoutBlocks(text: string | undefined): string | undefined {
  if (!hasBlock(text)) return text;
  const rest = aroundBlocks(text).join('');
  return rest === '' && text.startsWith(BEGIN) ? undefined : rest;
}
