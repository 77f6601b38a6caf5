#!/usr/bin/env node
// CommonJS, since starting Node's module loader would cost every hook some milliseconds.
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const launcher = join(__dirname, '..', 'dist', 'launch.cjs');

if (existsSync(launcher)) {
  require(launcher);
} else {
  console.error(
    'ocr-hooks: nothing was reviewed, because this copy was installed without being built.\n' +
      'Run `npm ci && npm pack` in a clone of ocr-hooks and install the tarball that it makes.',
  );
  process.exitCode = 2;
}
