// Runs the bundle from V8's bytecode of an earlier run, which spares a hook a quarter of its time.
// Node 22 can do this itself, and Node 20 cannot.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { personalStateDir } from '../config/paths.ts';
import { packageRoot } from '../package-root.ts';
import { writeWhole } from '../store/state-file.ts';

/** Set by the bundler. V8 itself compares only the source's length. */
declare const BUNDLE_DIGEST: string;

const CHECKSUM_BYTES = 20;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

function checksumOf(bytecode: Buffer): Buffer {
  return createHash('sha1').update(bytecode).digest();
}

/** Damaged bytecode would crash Node, and so stop every commit. */
function readBytecode(file: string): Buffer | undefined {
  try {
    const stored = readFileSync(file);
    const bytecode = stored.subarray(CHECKSUM_BYTES);
    return checksumOf(bytecode).equals(stored.subarray(0, CHECKSUM_BYTES)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function saveBytecode(file: string, bytecode: Buffer): void {
  try {
    writeWhole(file, Buffer.concat([checksumOf(bytecode), bytecode]));
    for (const other of readdirSync(dirname(file)).map((name) => join(dirname(file), name))) {
      if (Date.now() - statSync(other).mtimeMs > KEPT_MS) rmSync(other);
    }
  } catch {
    // It only saves time.
  }
}

/** Bytecode covers what a run used, so each command that someone waits for keeps its own. */
function bytecodeFile(): string | undefined {
  const [command] = /^(hook pre-(commit|push)|review)(?= |$)/.exec(process.argv.slice(2).join(' ')) ?? [];
  const name = [BUNDLE_DIGEST, process.version, process.arch, command?.replace(' ', '-')].join('-');
  return command && join(personalStateDir(), 'bytecode', name);
}

const filename = join(packageRoot, 'dist', 'main.cjs');
const file = bytecodeFile();
const cachedData = file ? readBytecode(file) : undefined;
const script = new Script(readFileSync(filename).toString('latin1'), { filename, cachedData });
if (file && (!cachedData || script.cachedDataRejected)) {
  process.on('exit', () => saveBytecode(file, script.createCachedData()));
}
script.runInThisContext()(createRequire(filename), filename);
