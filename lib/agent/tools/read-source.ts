import { isCredentialFile } from '../../change/file-kind.ts';
import { maskedLines } from '../../secrets/mask.ts';
import { splitLines } from '../../text/decode.ts';
import { matchesGlobs } from '../../text/globs.ts';
import type { ToolContext } from './tool.ts';

/** What the team excluded, and files made to hold secrets, never reach the model. */
export function isShownToModel(path: string, { review }: ToolContext): boolean {
  return !isCredentialFile(path) && !matchesGlobs(path, review.config.review.exclude_patterns);
}

/** The reviewed version of each file that the model may see, with secrets masked. */
export async function readSources(paths: string[], context: ToolContext): Promise<Map<string, string[]>> {
  const texts = await context.change.snapshot.read(paths.filter((path) => isShownToModel(path, context)));
  const sources = new Map<string, string[]>();
  for (const [path, text] of texts) sources.set(path, await maskedLines(splitLines(text)));
  return sources;
}

export function plainPath(path: string): string {
  return path.trim().replace(/^\.\//, '');
}
