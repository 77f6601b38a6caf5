import { posix } from 'node:path';
import type { Config } from '../config/types.ts';
import { UserError } from '../errors.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { matchesGlobs } from '../text/globs.ts';
import { clip } from '../text/words.ts';

/** About 800 tokens, which every prompt for the file pays for. */
export const GUIDANCE_CHARACTERS = 2400;

export interface GuidanceContext {
  repo?: { root: string };
  config: Config;
}

/** What the team tells the model about one file, with secrets masked; empty if nothing. */
export async function guidanceFor(path: string, { repo, config }: GuidanceContext): Promise<string> {
  if (!repo || !(config.merged.guidance || config.pathGuidance)) return '';
  const { readRepoFile } = await import('../config/repo-file.ts');
  const read = (name: string): string => {
    try {
      return readRepoFile(repo.root, name) ?? '';
    } catch (error) {
      // The review's notes name a file that cannot be used.
      if (error instanceof UserError) return '';
      throw error;
    }
  };
  const forPath = (config.pathGuidance ?? [])
    .filter(({ glob }) => matchesGlobs(path, [glob]))
    .map(({ text }) => (namesFile(text) ? read(text.trim()) : text))
    .find((text) => text.trim());
  const fromFiles = (config.merged.guidance ?? []).flatMap((name) => placesOf(name, path)).map(read);
  const texts = [forPath ?? '', ...fromFiles].map((text) => text.replace(/\r\n?/g, '\n').trim()).filter(Boolean);
  return fitted(await Promise.all([...new Set(texts)].map((text) => maskSecrets(text))));
}

/** In OpenCodeReview's rule file, a rule is a text or the path of a Markdown file. */
export function namesFile(rule: string): boolean {
  return /^\S+\.md$/i.test(rule.trim());
}

/** A name with no slash, such as AGENTS.md, counts in each folder above the file, the nearest first. */
function placesOf(name: string, path: string): string[] {
  if (name.includes('/')) return [name];
  const folder = posix.dirname(path);
  return folder === posix.dirname(folder) ? [name] : [posix.join(folder, name), ...placesOf(name, folder)];
}

/** Each text gets an equal share, and what a short one leaves goes to the longer ones. */
function fitted(texts: string[]): string {
  const gap = '\n\n';
  const kept = new Map<string, string>();
  let left = GUIDANCE_CHARACTERS + gap.length;
  for (const [index, text] of texts.toSorted((a, b) => a.length - b.length).entries()) {
    const part = clip(text, Math.max(1, Math.floor(left / (texts.length - index)) - gap.length));
    kept.set(text, part);
    left -= part.length + gap.length;
  }
  return clip(texts.map((text) => kept.get(text)).join(gap), GUIDANCE_CHARACTERS);
}
