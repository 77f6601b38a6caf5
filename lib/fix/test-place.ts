import { posix } from 'node:path';
import { foldersAbove } from '../analysis/paths.ts';
import type { FileChange, Snapshot } from '../change/types.ts';

const TEST_FOLDERS = ['__tests__', 'tests', 'test'];
const RUNNERS = ['vitest', 'jest', 'mocha'];

/** Where a new test goes, and what it must know of the project to run there. */
export interface TestPlace {
  path: string;
  runner: string;
  /** The file under test, as an import in the new file names it. */
  module: string;
}

/** In the nearest folder that already holds tests of the language, or else beside the file. */
export async function testPlaceFor(file: FileChange, id: string, snapshot: Snapshot): Promise<TestPlace> {
  const paths = new Set(await snapshot.list());
  const { name, ext } = posix.parse(file.path);
  const isPython = file.language === 'python';
  const sameKind = isPython ? /\.py$/ : /\.[cm]?[jt]sx?$/;
  const codeFolders = new Set([...paths].filter((path) => sameKind.test(path)).map(posix.dirname));
  const above = foldersAbove(file.path);
  const candidates = above.flatMap((parent) => TEST_FOLDERS.map((child) => posix.join(parent, child)));
  const folder = candidates.find((candidate) => codeFolders.has(candidate)) ?? posix.dirname(file.path);

  if (isPython) {
    const path = posix.join(folder, `test_${name.replace(/\W/g, '_')}_${id}.py`);
    return { path, runner: 'pytest', module: pythonModule(file.path, folder, paths) };
  }
  const manifests = above.map((parent) => posix.join(parent, 'package.json'));
  const texts = await snapshot.read(manifests);
  const runner = manifests
    .map((manifest) => RUNNERS.find((known) => new RegExp(`"${known}"\\s*:`).test(texts.get(manifest) ?? '')))
    .find(Boolean);
  const relative = posix.relative(`/${folder}`, `/${file.path}`);
  return {
    path: posix.join(folder, `${name}.${id}.test${ext}`),
    runner: runner ?? 'node:test and node:assert',
    module: relative.startsWith('../') ? relative : `./${relative}`,
  };
}

/** Counted from the top of its package, as pytest does; outside a package, from the folder that holds the tests. */
function pythonModule(path: string, testFolder: string, paths: Set<string>): string {
  const own = posix.dirname(path);
  const top = foldersAbove(path).find((folder) => !paths.has(posix.join(folder, '__init__.py'))) ?? '.';
  const root = top === own && testFolder !== own ? posix.dirname(testFolder) : top;
  return posix
    .relative(`/${root}`, `/${path}`)
    .replace(/^src\/|(\/__init__)?\.pyi?$/g, '')
    .replaceAll('/', '.');
}
