import * as z from 'zod/mini';
import type { FileChange } from '../../change/types.ts';
import { listSome } from '../../text/words.ts';
import { linesAround } from '../../units/context.ts';
import { renderDiff } from '../../units/render.ts';
import { isShownToModel, plainPath } from './read-source.ts';
import { defineTool, type Tool, type ToolContext } from './tool.ts';

const MARGIN = 2;
const LISTED_FILES = 30;

export const fileReadDiff: Tool = defineTool({
  name: 'file_read_diff',
  description: 'Read diffs of changed files',
  parameters: z.object({ path_array: z.array(z.string()) }),
  applies: ({ unit, change }) => change.files.length > 1 || unit.hunks.length < unit.file.hunks.length,
  async run({ path_array }, context) {
    const changed = readableChanges(context);
    const wanted = changed.filter((file) => path_array.map(plainPath).includes(file.path));
    const names = changed.map((file) => file.path);
    if (wanted.length === 0) return `The changed files are: ${listSome(names, LISTED_FILES)}`;
    return (await Promise.all(wanted.map(diffOf))).join('\n');
  },
});

function readableChanges(context: ToolContext): FileChange[] {
  return context.change.files.filter(
    (file) => file.hunks.length > 0 && [file.path, file.oldPath].every((path) => isShownToModel(path, context)),
  );
}

async function diffOf(file: FileChange): Promise<string> {
  const context = linesAround(file, file.hunks, MARGIN);
  return `${file.path}\n${await renderDiff({ file, hunks: file.hunks, context })}`;
}
