import * as z from 'zod/mini';
import { text, texts } from './fields.ts';

/** What the rule packs and the model's guidance read. */
export const packKeys = {
  guidance: texts,
  schemas: z.array(z.strictObject({ paths: texts, schema: text })),
  design_tokens: text,
};
