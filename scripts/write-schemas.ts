// Writes schemas/*.json from the schemas that check the files. Run it after a change to a key.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { editorSchemas } from './editor-schemas.ts';

for (const [file, schema] of editorSchemas()) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(schema, null, 2)}\n`);
}
