import { codeSearch } from './code-search.ts';
import { fileFind } from './file-find.ts';
import { fileRead } from './file-read.ts';
import { fileReadDiff } from './file-read-diff.ts';
import type { Tool, ToolContext } from './tool.ts';

/** Those that are always offered come first, so that the server's prefix cache holds them. */
export const READING_TOOLS: Tool[] = [fileRead, fileFind, codeSearch, fileReadDiff];

export async function toolsFor(context: ToolContext): Promise<Tool[]> {
  const offered = await Promise.all(READING_TOOLS.map((tool) => tool.applies?.(context) ?? true));
  return READING_TOOLS.filter((_, index) => offered[index]);
}
