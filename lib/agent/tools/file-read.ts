import * as z from 'zod/mini';
import { LIMITS } from '../../limits.ts';
import { clip } from '../../text/words.ts';
import { plainPath, readSources } from './read-source.ts';
import { defineTool, lineNumber, type Tool } from './tool.ts';

const MAX_LINES = 500;

export const fileRead: Tool = defineTool({
  name: 'file_read',
  description: 'Read lines of a file',
  parameters: z.object({ file_path: z.string(), start_line: z.optional(lineNumber), end_line: z.optional(lineNumber) }),
  async run({ file_path, start_line, end_line }, context) {
    const path = plainPath(file_path);
    const lines = (await readSources([path], context)).get(path);
    if (!lines) return `There is no file ${path} to read. Look for it with file_find.`;
    const first = Math.max(1, Math.floor(start_line ?? 1));
    const last = Math.min(Math.floor(end_line || Infinity), first + MAX_LINES - 1, lines.length);
    if (first > last) return `That range is empty: ${path} has ${lines.length} lines.`;
    const shown = lines.slice(first - 1, last).map((line) => clip(line, LIMITS.modelLineCharacters));
    return [`${path}, lines ${first}-${last} of ${lines.length}`, ...shown].join('\n');
  },
});
