import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { packageRoot } from '../../lib/package-root.ts';
import { Sandbox } from './sandbox.ts';

const ask = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: packageRoot, encoding: 'utf8' });
const [cache, userconfig, registry] = ['cache', 'userconfig', 'registry'].map((key) =>
  ask('npm', 'config', 'get', key).trim(),
);

/** A sandbox whose package managers reach the registry as the person's do, and share npm's downloads. */
export function withRegistry(t: TestContext): Sandbox {
  const box = new Sandbox(t);
  const downloads = join(cache, '_cacache');
  for (const folder of [downloads, box.path('../.npm')]) mkdirSync(folder, { recursive: true });
  symlinkSync(downloads, box.path('../.npm/_cacache'));
  Object.assign(box.env, {
    NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    npm_config_userconfig: userconfig,
    npm_config_registry: registry,
    npm_config_cache: box.path('../.npm'),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  });
  return box;
}

/** This working tree as a fresh clone: committed, with nothing installed or built. */
export function freshClone(t: TestContext): Sandbox {
  const clone = withRegistry(t);
  for (const file of ask('git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
    if (file && existsSync(join(packageRoot, file))) cpSync(join(packageRoot, file), clone.path(file));
  }
  clone.git('add', '--all');
  clone.commit({});
  return clone;
}
