import { join } from 'node:path';
import * as z from 'zod/mini';
import { LISTS_OR_ITEMS } from '../lib/config/fields.ts';
import { configSchema } from '../lib/config/schema.ts';
import { packageRoot } from '../lib/package-root.ts';
import { ruleSchema } from '../lib/rules/schema.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** The JSON Schemas for editors, by file. */
export function editorSchemas(): Map<string, object> {
  const { $schema, ...rule } = toJsonSchema(ruleSchema);
  const one = { $ref: '#/definitions/rule' };
  const list = { type: 'array', items: one };
  const wrapped = { type: 'object', properties: { rules: list }, required: ['rules'], additionalProperties: false };
  const named = { ...rule, required: ['description'], anyOf: [{ required: ['id'] }, { required: ['rule_id'] }] };
  const schemas = {
    config: { title: 'ocr-hooks config', ...toJsonSchema(configSchema) },
    rules: { title: 'ocr-hooks rules', $schema, anyOf: [list, one, wrapped], definitions: { rule: named } },
  };
  return new Map(
    Object.entries(schemas).map(([name, schema]) => [join(packageRoot, 'schemas', `${name}.json`), schema]),
  );
}

function toJsonSchema(schema: z.ZodMiniType): JsonSchema {
  return z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      // Some words stand for true and false, which a `type` of string would refuse.
      if (jsonSchema.enum) delete jsonSchema.type;
      if (!LISTS_OR_ITEMS.has(zodSchema)) return;
      jsonSchema.anyOf = [{ type: 'array', items: jsonSchema.items }, jsonSchema.items as JsonSchema];
      delete jsonSchema.type;
      delete jsonSchema.items;
    },
  });
}
