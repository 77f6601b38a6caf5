import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { GRAMMARS } from '../lib/code/tree.ts';
import { packageRoot } from '../lib/package-root.ts';
import { digestOf } from '../lib/text/digest.ts';
import { compilePacks } from './compile-packs.ts';

const dist = join(packageRoot, 'dist');

const PREBUILDS = {
  'linux-x64': 'Linux-X64',
  'linux-arm64': 'Linux-ARM64',
  'darwin-x64': 'macOS-X64',
  'darwin-arm64': 'macOS-ARM64',
  'win32-x64': 'Windows-X64',
};

/** One file loads faster than many. What `import()` names is still run only when it is asked for. */
async function bundle(name: string, { define = {}, opening = '', closing = '' }): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: packageRoot,
    entryPoints: [`lib/cli/${name}.ts`],
    outfile: join(dist, `${name}.cjs`),
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    // A script that is run from bytecode has no import().
    supported: { 'dynamic-import': false },
    mainFields: ['module', 'main'],
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    // secretlint's profiler costs milliseconds a file, and nothing reads its marks.
    alias: { '@secretlint/profiler': './scripts/silent-profiler.ts' },
    define: { ...define, 'import.meta.url': '__fileUrl' },
    banner: { js: `${opening}'use strict';const __fileUrl=require('node:url').pathToFileURL(__filename).href;` },
    footer: { js: closing },
  });
  return metafile;
}

/** Copied rather than depended on, since pnpm refuses the grammar packages' install scripts. */
function copyGrammars(): void {
  for (const name of Object.keys(GRAMMARS)) {
    for (const [platform, prebuild] of Object.entries(PREBUILDS)) {
      const library = `node_modules/@ast-grep/lang-${name}/prebuilds/prebuild-${prebuild}/parser.so`;
      cpSync(join(packageRoot, library), join(dist, 'grammars', platform, `${name}.so`));
    }
  }
}

function writeLicences({ inputs }: Metafile): void {
  const bundled = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const grammars = Object.keys(GRAMMARS).map((name) => `node_modules/@ast-grep/lang-${name}`);
  const notices = [...new Set([...bundled, ...grammars])].sort().map((path) => {
    const folder = join(packageRoot, path);
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
      '\n\n',
    );
  });
  writeFileSync(join(dist, 'THIRD-PARTY-LICENSES.txt'), notices.join(`\n${'-'.repeat(80)}\n`));
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
copyGrammars();
// husky's bundled code copies this script from its own folder.
cpSync(join(packageRoot, 'node_modules/husky/husky'), join(dist, 'husky'));
writeLicences(await bundle('main', { opening: '(function(require,__filename){', closing: '})' }));
const source = readFileSync(join(dist, 'main.cjs'), 'utf8');
// The launcher reads it as Latin-1, which needs no decoding. esbuild escapes all but regexes and tagged templates.
const [unescaped] = /.{0,40}\P{ASCII}/u.exec(source) ?? [];
if (unescaped) throw new Error(`The bundle must be ASCII. Escape the last character of: ${unescaped}`);
await bundle('launch', { define: { BUNDLE_DIGEST: JSON.stringify(digestOf(source).slice(0, 16)) } });
await compilePacks();
