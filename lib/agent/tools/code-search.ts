import * as z from 'zod/mini';
import { clip } from '../../text/words.ts';
import { isShownToModel, readSources } from './read-source.ts';
import { defineTool, listHits, MAX_HITS, type Tool } from './tool.ts';

const HIT_CHARACTERS = 160;

export const codeSearch: Tool = defineTool({
  name: 'code_search',
  description: 'Find exact text in all files',
  parameters: z.object({ search_text: z.string() }),
  async run({ search_text }, context) {
    const found = await context.change.snapshot.search({ texts: [search_text] });
    const hits = found.filter((hit) => isShownToModel(hit.path, context));
    // One line of a private key does not look like a secret, so lines come from the masked files.
    const sources = await readSources([...new Set(hits.slice(0, MAX_HITS).map((hit) => hit.path))], context);
    const lines = hits.map(({ path, line }) => {
      const text = sources.get(path)?.[line - 1] ?? '';
      return `${path}:${line}: ${clip(text.trim(), HIT_CHARACTERS)}`;
    });
    return listHits(lines, 'No line holds that text.');
  },
});
