import { posix } from 'node:path';
import { Ajv, type AnySchemaObject, type ErrorObject } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { languageOf } from '../../change/file-kind.ts';
import { messageOf } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { mapWithinTime } from '../../rules/time-limit.ts';
import { splitLines } from '../../text/decode.ts';
import { parseData } from './document.ts';

export type Validator = (value: unknown) => ErrorObject[];
export type ReadSchema = (path: string) => Promise<string>;

const LOCAL = 'file:///';

/** A `$ref` may name another file of the repository. Nothing is fetched. */
export async function compileSchema(path: string, read: ReadSchema): Promise<Validator> {
  try {
    const schema = await parseSchema(path, read);
    const id = typeof schema.$id === 'string' && URL.canParse(schema.$id) ? schema.$id : LOCAL + encodeURI(path);
    const loadSchema = async (uri: string): Promise<AnySchemaObject> => ({
      ...(await parseSchema(localPath(uri, id, path), read)),
      $id: uri,
    });
    const ajv = new (dialectOf(schema))({
      allErrors: true,
      strict: false,
      validateSchema: false,
      meta: false,
      logger: false,
      unicodeRegExp: false,
      loadSchema,
    });
    formats.default(ajv);
    const validate = await ajv.compileAsync({ ...schema, $id: id, $schema: undefined, $async: undefined });
    // A schema's `pattern` is a regex that may backtrack for ever.
    return (value) => {
      const [isValid] = mapWithinTime([value], LIMITS.regexMs, validate);
      if (isValid instanceof Error) throw new Error(`the schema ${path} cannot be used: ${isValid.message}`);
      return validate.errors ?? [];
    };
  } catch (error) {
    throw new Error(`the schema ${path} cannot be used: ${messageOf(error)}`);
  }
}

async function parseSchema(path: string, read: ReadSchema): Promise<AnySchemaObject> {
  const { fault, documents } = await parseData(languageOf(path), path, splitLines(await read(path)));
  const value = documents()[0]?.value;
  if (!value || typeof value !== 'object')
    throw new Error(fault ? `line ${fault.line}: ${fault.message}` : 'it is no object');
  // Draft 4 spelt `$id` this way, and ajv refuses it.
  const { id: _, ...schema } = value as AnySchemaObject;
  return schema;
}

function localPath(uri: string, rootId: string, rootPath: string): string {
  const [target, root] = [new URL(uri), new URL(rootId)];
  if (target.origin !== root.origin) throw new Error(`it refers to ${uri}; copy that into the repository`);
  const relative = posix.relative(posix.dirname(root.pathname), target.pathname);
  return posix.join(posix.dirname(rootPath), decodeURI(relative));
}

function dialectOf(schema: AnySchemaObject): typeof Ajv {
  const draft = `${schema.$schema}`;
  if (draft.includes('2019-09')) return Ajv2019;
  return draft.includes('2020-12') || (!schema.$schema && JSON.stringify(schema).includes('"prefixItems"'))
    ? Ajv2020
    : Ajv;
}
