// Plain JavaScript, because it runs before tsx is installed.
import { spawnSync } from 'node:child_process';

// Under `npm install --global`, or pnpm, the caller's settings would send the packages elsewhere.
const HERE = '--global=false --location=project --prefix=. --include=dev';
const npm = (words, stdio) => spawnSync(`npm ${words} ${HERE}`, { shell: true, stdio }).status;

if (npm('ls', 'ignore') !== 0) {
  console.error('Installing the npm dependencies.');
  process.exitCode = npm('install --no-save --ignore-scripts', ['ignore', process.stderr, process.stderr]) ?? 1;
}
