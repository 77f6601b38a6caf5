// Plain JavaScript, because it runs before tsx is installed.
import { spawnSync } from 'node:child_process';

const npm = (args, stdio) => spawnSync(process.execPath, [process.env.npm_execpath, ...args], { stdio }).status;

if (npm(['ls', '--include=dev'], 'ignore') !== 0) {
  console.error('Installing the npm dependencies.');
  process.exitCode = npm(['install', '--no-save', '--include=dev', '--ignore-scripts'], 'inherit') ?? 1;
}
