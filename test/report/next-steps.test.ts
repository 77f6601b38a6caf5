import assert from 'node:assert/strict';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { BIN, Sandbox } from '../support/sandbox.ts';

const RULE =
  '{ id: no-boom, description: No boom., severity: critical, ast: { pattern: boom() }, fix: calm(), languages: [javascript] }';

function blocked(t, linkIn) {
  const sandbox = new Sandbox(t);
  sandbox.commit({ '.ocr-hooks/rules/a.yaml': RULE });
  const folders = sandbox.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, 'ocr-hooks')));
  if (linkIn) {
    mkdirSync(sandbox.path(linkIn), { recursive: true });
    symlinkSync(BIN, sandbox.path(`${linkIn}/ocr-hooks`));
    folders.push(sandbox.path(linkIn));
  }
  sandbox.env.PATH = folders.join(delimiter);
  return sandbox.hook().stage({ 'a.js': 'boom();\n' });
}

const commit = (sandbox) => sandbox.run('git', ['commit', '-m', 'Change']);
const step = (output, label) => new RegExp(`^ {2}${label} +(.*)$`, 'm').exec(output)?.[1];

test('the commands of a block work as printed, even where only the hooks know of the program', async (t) => {
  for (const label of ['Apply the fix:', 'If it is wrong:']) {
    const sandbox = blocked(t);
    const { output } = await commit(sandbox);
    const commands = [step(output, 'Not on PATH, so:'), step(output, label).replace('…', 'A fixture')];
    const pasted = await sandbox.run('sh', ['-e'], { input: `${commands.join('\n')}\n` });
    assert.equal(pasted.code, 0, pasted.output);
    assert.equal((await commit(sandbox)).code, 0);
  }
});

test('a dependency of the project is run through npx, and a program on PATH by its name', async (t) => {
  const cases = [
    ['node_modules/.bin', /^npx ocr-hooks fix \w{8}$/, false],
    ['../bin', /^ocr-hooks fix \w{8}$/, false],
    ['../_npx/node_modules/.bin', /^ocr-hooks fix \w{8}$/, true],
  ];
  for (const [folder, command, needsAlias] of cases) {
    const { output } = await commit(blocked(t, folder));
    assert.match(step(output, 'Apply the fix:'), command);
    assert.equal(output.includes('alias ocr-hooks='), needsAlias);
    assert.equal(step(output, 'Skip this once:'), 'OCR_HOOKS_SKIP=1 git commit …');
  }
});
