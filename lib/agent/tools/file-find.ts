import * as z from 'zod/mini';
import { matchesGlobs } from '../../text/globs.ts';
import { isShownToModel, plainPath } from './read-source.ts';
import { defineTool, listHits, type Tool } from './tool.ts';

export const fileFind: Tool = defineTool({
  name: 'file_find',
  description: 'Find files by name',
  parameters: z.object({ query_name: z.string() }),
  async run({ query_name }, context) {
    const query = plainPath(query_name).toLowerCase();
    const fits = (path: string): boolean => path.includes(query) || matchesGlobs(path, [query]);
    const paths = await context.change.snapshot.list();
    const found = paths.filter((path) => fits(path.toLowerCase()) && isShownToModel(path, context));
    return listHits(found, 'No file has such a name.');
  },
});
