import * as z from 'zod/mini';
import { analysedLanguage } from '../../analysis/languages/index.ts';
import { outlineOfTree, parseText } from '../../analysis/outline.ts';
import { clip, oneLine } from '../../text/words.ts';
import { plainPath, readSources } from './read-source.ts';
import { defineTool, listHits, type Tool } from './tool.ts';

const HEADER_CHARACTERS = 160;

export const codeOutline: Tool = defineTool({
  name: 'code_outline',
  description: "List a file's definitions",
  parameters: z.object({ file_path: z.string() }),
  applies: ({ unit }) => analysedLanguage(unit.file.path) !== undefined,
  isExtra: true,
  async run({ file_path }, context) {
    const path = plainPath(file_path);
    const lines = (await readSources([path], context)).get(path);
    if (!lines) return `There is no file ${path} to read. Look for it with file_find.`;
    const definitions = outlineOfTree(path, parseText(path, lines.join('\n')))?.definitions ?? [];
    const rows = definitions
      .toSorted((a, b) => a.startLine - b.startLine)
      .map(({ startLine, header }) => `${startLine}: ${clip(oneLine(header), HEADER_CHARACTERS)}`);
    return listHits([...new Set(rows)], 'No definition was found there. Use file_read.');
  },
});
