#!/usr/bin/env node
import { existsSync } from 'node:fs';

const program = new URL('../dist/main.js', import.meta.url);

if (existsSync(program)) {
  await import(program.href);
} else {
  console.error(
    'ocr-hooks: nothing was reviewed, because this copy was installed without being built.\n' +
      'Run `npm ci && npm pack` in a clone of ocr-hooks and install the tarball that it makes.',
  );
  process.exitCode = 2;
}
