import { treeOf } from '../code/tree.ts';
import type { Fix } from './apply.ts';
import { linesOf } from './draft.ts';
import { replaceLines } from './replace-lines.ts';

const READS_ENVIRONMENT = /\bos\.(environ|[Gg]etenv)\b/;

/** Python and Go reach the environment through `os`, which the file may not have imported yet. */
export function withImports(bytes: Buffer, { file, suggestion }: Fix): Buffer {
  if (!READS_ENVIRONMENT.test(suggestion)) return bytes;
  const lines = linesOf(bytes);
  const insert = (after: number, added: string[]): Buffer =>
    replaceLines(bytes, { startLine: after + 1, endLine: after }, added);
  const lineOf = (pattern: RegExp): number => lines.findIndex((line) => pattern.test(line)) + 1;

  if (file.language === 'go' && !lineOf(/^(import)?\s*"os"/)) {
    const block = lineOf(/^import \(\s*$/);
    return block ? insert(block, ['\t"os"']) : insert(lineOf(/^package /), ['', 'import "os"']);
  }
  if (file.language !== 'python' || lineOf(/^import (.*, *)?os\b(?! as)/)) return bytes;
  // A docstring and `from __future__` must stay first.
  const first = treeOf({ ...file, after: lines })
    ?.children()
    .find((node) => !/^(#|[rub]?["']|from __future__)/i.test(node.text()));
  return insert(first?.range().start.line ?? 0, ['import os']);
}
