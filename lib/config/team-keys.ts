import * as z from 'zod/mini';
import { flag, section, text, texts, word } from './fields.ts';

const variableName = text.check(z.regex(/^[a-z_]\w*$/i, "expected an environment variable's name, with no $"));

const webhook = z
  .strictObject({
    type: word(['slack', 'feishu', 'dingtalk', 'json']),
    url: z.optional(text.check(z.regex(/^https?:\/\//i, 'expected an address that starts with https://'))),
    url_env: z.optional(variableName),
    secret_env: z.optional(variableName),
  })
  .check(
    z.refine(({ url, url_env }) => Boolean(url) !== Boolean(url_env), 'give either url or url_env'),
    z.refine(({ type, secret_env }) => type !== 'slack' || !secret_env, 'Slack takes no signature; remove secret_env'),
  );

/** What carries a review's outcome beyond the terminal. */
export const teamKeys = {
  commit_trailer: flag,
  github: section({ auto_approve_authors: texts }),
  notifications: z.array(webhook),
};
