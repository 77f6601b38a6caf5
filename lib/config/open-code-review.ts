import { join } from 'node:path';
import * as z from 'zod/mini';
import { texts } from './fields.ts';
import { OPEN_CODE_REVIEW_FILE } from './paths.ts';
import { readTextFile } from './text-file.ts';
import type { Config } from './types.ts';
import { parseYaml, validate } from './yaml.ts';

/** OpenCodeReview ignores the keys that it does not know, so this does too. */
const schema = z.partial(
  z.object({ include: texts, exclude: texts, rules: z.array(z.object({ path: z.string(), rule: z.string() })) }),
);

/** Adds what OpenCodeReview's rule file says: files to leave out or bring back, and text for the model by path. */
export function withOpenCodeReview(config: Config, root: string): Config {
  const file = join(root, OPEN_CODE_REVIEW_FILE);
  // JSON is YAML, and that parser knows the line of each value.
  const [source] = parseYaml(readTextFile(file, OPEN_CODE_REVIEW_FILE), OPEN_CODE_REVIEW_FILE);
  const { include = [], exclude = [], rules = [] } = source ? validate(schema, source) : {};
  const patterns = [...include.map((glob) => `!${toOurGlob(glob)}`), ...exclude.map(toOurGlob)];
  return {
    ...config,
    review: { ...config.review, exclude_patterns: [...patterns, ...config.review.exclude_patterns] },
    pathGuidance: rules.map(({ path, rule }) => ({ glob: toOurGlob(path), text: rule })),
    files: [...config.files, file],
  };
}

/** Its globs start at the root, and ignore letter case. */
function toOurGlob(glob: string): string {
  const eitherCase = (part: string): string =>
    part.length > 1 ? part : `[${part.toLowerCase()}${part.toUpperCase()}]`;
  return `/${glob.replace(/^\.?\//, '').replace(/\[[^\]]*\]|[a-z]/gi, eitherCase)}`;
}
