import { count, section, text, texts } from './fields.ts';

/** What change analysis and the agent's extra tools read. */
export const analysisKeys = {
  thresholds: section({ complexity: count, function_lines: count, duplicate_lines: count }),
  coverage: text,
  lint: section({ command: text, paths: texts }),
};
