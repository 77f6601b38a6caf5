import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { personalStateDir } from '../config/paths.ts';
import { packageRoot } from '../package-root.ts';
import { splitLines } from '../text/decode.ts';
import { isExecutable } from './edits.ts';
import { hasRuntime, packageOf, projectPackage } from './shims.ts';
import { isInside, posixPath } from './site.ts';
import { findOnPath } from './tools.ts';
import type { Site } from './types.ts';

// hooks/ocr-hooks.sh reads these.
const RECORD = 'installed';
const RECORD_FORMAT = '1';
const COPY = 'runtime';

/** Where npx, pnpm dlx, yarn dlx and bunx unpack a package. They may empty it at any time. */
const PASSING_FOLDER = /^(_npx|dlx|dlx-\d+|bunx-.*)$/;

/** Records, out of git's sight, which node and which copy of ocr-hooks the hooks are to run. */
export function recordRuntime(site: Site): void {
  const state = stateDirOf(site);
  const copy = join(state, COPY);
  const own = site.isShared ? undefined : projectPackage(site);
  const isPassing = !own && packageRoot.split(sep).some((name) => PASSING_FOLDER.test(name));
  mkdirSync(state, { recursive: true });
  if (isPassing) copyRuntime(copy);
  else if (!isInside(packageRoot, copy)) rmSync(copy, { recursive: true, force: true });
  const paths = [process.execPath, isPassing ? copy : resolve(own ?? packageRoot)].map(posixPath);
  writeFileSync(join(state, RECORD), `${[RECORD_FORMAT, ...paths].join('\n')}\n`);
}

export function forgetRuntime(state: string): void {
  for (const name of [RECORD, COPY]) rmSync(join(state, name), { recursive: true, force: true });
  if (existsSync(state) && readdirSync(state).length === 0) rmdirSync(state);
}

/** What `launcher` would run, found in its own order. */
export function findRuntime({ repo }: Site, launcher: string): { node?: string; runtime?: string } {
  const state = [repo.stateDir, personalStateDir()].find((folder) => existsSync(join(folder, RECORD)));
  const [format, ...paths] = state ? splitLines(readFileSync(join(state, RECORD), 'utf8')) : [];
  const [node, recorded] = format === RECORD_FORMAT ? paths : [];
  const own = packageOf(launcher);
  const folders = [own && resolve(repo.root, own), state && join(state, COPY), recorded];
  return {
    node: node && isExecutable(node) ? node : findOnPath('node'),
    runtime: folders.find((folder) => folder && hasRuntime(folder)) ?? findOnPath('ocr-hooks'),
  };
}

function stateDirOf(site: Site): string {
  return site.isShared ? personalStateDir() : site.repo.stateDir;
}

/** Made aside and renamed, so that a hook never meets half a runtime. */
function copyRuntime(target: string): void {
  const draft = `${target}.tmp`;
  const grammars = join(packageRoot, 'dist', 'grammars');
  const isNeeded = (path: string): boolean =>
    dirname(path) !== grammars || path.endsWith(`${process.platform}-${process.arch}`);
  rmSync(draft, { recursive: true, force: true });
  for (const name of ['package.json', 'bin', 'dist', 'exam', 'hooks', 'rules']) {
    cpSync(join(packageRoot, name), join(draft, name), { recursive: true, filter: isNeeded });
  }
  copyDependencies(packageRoot, join(draft, 'node_modules'));
  rmSync(target, { recursive: true, force: true });
  renameSync(draft, target);
}

/** Of a native module's optional packages, only this platform's is installed. */
function copyDependencies(folder: string, target: string): void {
  const manifest = join(folder, 'package.json');
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(manifest, 'utf8'));
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const places = createRequire(manifest).resolve.paths(name) ?? [];
    const source = places.map((place) => join(place, name)).find((path) => existsSync(path));
    if (!source) continue;
    cpSync(realpathSync(source), join(target, name), { recursive: true });
    copyDependencies(realpathSync(source), target);
  }
}
