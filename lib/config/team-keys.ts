import * as z from 'zod/mini';
import { flag, section, text, texts, word } from './fields.ts';

/** What carries a review's outcome beyond the terminal. */
export const teamKeys = {
  commit_trailer: flag,
  github: section({ auto_approve_authors: texts }),
  notifications: z.array(
    z.strictObject({
      type: word(['slack', 'feishu', 'dingtalk', 'json']),
      url: z.optional(text),
      url_env: z.optional(text),
      secret_env: z.optional(text),
    }),
  ),
};
