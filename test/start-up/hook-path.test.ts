import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';

const NOT_FOR_HOOKS = [
  /^lib\/cli\/(program|commands)/,
  /^lib\/(github|notify|calibrate|doctor|install|replay)\//,
  /^lib\/fix\/(apply|patch|generate-test)/,
  /^lib\/memory\/(html|stats|evidence|add-dismissal|trailer\.)/,
  /^lib\/report\/(markdown|sarif|gitlab|github)/,
  /^node_modules\/(commander|ajv|marked)\//,
];

/** The bundler wraps each module in a function of its name, and V8's coverage tells which of them ran. */
async function modulesRunBy(box: Sandbox, args: string[]): Promise<string[]> {
  const folder = join(box.home, 'coverage');
  await box.cli(args, { env: { NODE_V8_COVERAGE: folder, XDG_STATE_HOME: folder } });
  const functions = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).result)
    .flatMap((script) => script.functions);
  rmSync(folder, { recursive: true });
  return functions.filter(({ ranges }) => ranges[0].count > 0).map(({ functionName }) => functionName);
}

const unwanted = (modules: string[]) => modules.filter((name) => NOT_FOR_HOOKS.some((part) => part.test(name)));

test('a hook runs no code of the commands, CI or webhooks, whether it passes or blocks', async (t) => {
  const box = new Sandbox(t);
  for (const code of ['calm();\n', SECRET_LINE]) {
    const modules = await modulesRunBy(box.stage({ 'a.js': code }), ['hook', 'pre-commit']);
    assert.ok(modules.includes('lib/report/text.ts'));
    assert.deepEqual(unwanted(modules), []);
  }
  assert.ok(unwanted(await modulesRunBy(box, ['review', '--format', 'sarif'])).includes('lib/report/sarif.ts'));
});

test('bytecode is kept between hooks, and one that is damaged or cannot be kept changes no verdict', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': SECRET_LINE });
  const verdict = async (state = box.home) =>
    (await box.cli(['hook', 'pre-commit'], { env: { XDG_STATE_HOME: state } })).code;
  assert.equal(await verdict(), 1);
  const folder = join(box.home, 'ocr-hooks', 'bytecode');
  const file = join(folder, readdirSync(folder)[0]);
  const kept = readFileSync(file);
  assert.deepEqual([await verdict(), readFileSync(file).equals(kept)], [1, true]);

  const damaged = Buffer.from(kept).fill(0xff, 5000, 9000);
  writeFileSync(file, damaged);
  assert.deepEqual([await verdict(), readFileSync(file).equals(damaged)], [1, false]);
  assert.equal(await verdict(file), 1);
});

test('a checked config is not parsed again, and an edit or damage to what was kept is noticed', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': SECRET_LINE });
  const verdictUnder = async (config: string) =>
    (await box.write({ '.ocr-hooks/config.yaml': config }).cli(['hook', 'pre-commit'])).code;
  const parses = async () => (await modulesRunBy(box, ['hook', 'pre-commit'])).includes('lib/config/read.ts');
  assert.equal(await verdictUnder('review: { use_model: false, block_on: never }'), 0);
  assert.equal(await parses(), false);
  assert.equal(await verdictUnder('review: { use_model: false, block_on: high  }'), 1);
  box.write({ '.git/ocr-hooks/checked-config.json': '{"version":1,"da' });
  assert.deepEqual([await parses(), await parses()], [true, false]);
  assert.equal(await verdictUnder('review: { use_model: false, block_on: nevr  }'), 2);
});

test("a webhook's address is not copied out of the config", async (t) => {
  const config = 'review: { use_model: false }\nnotifications: [{ type: json, url: "http://127.0.0.1:9/hook" }]';
  const box = new Sandbox(t).stage({ 'a.js': 'calm();\n' }).write({ '.ocr-hooks/config.yaml': config });
  assert.equal((await box.cli(['hook', 'pre-commit'])).code, 0);
  assert.equal(existsSync(join(box.root, '.git/ocr-hooks/checked-config.json')), false);
});
