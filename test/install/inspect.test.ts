import assert from 'node:assert/strict';
import { chmodSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { resolveConfig } from '../../lib/config/load.ts';
import { openRepository } from '../../lib/git/repository.ts';
import { inspectHooks } from '../../lib/install/inspect.ts';
import { succeeds } from '../support/commits.ts';
import { Sandbox } from '../support/sandbox.ts';

async function faults(box: Sandbox, variables: object = {}): Promise<string[]> {
  process.env = { ...box.env, ...variables };
  const checks = await inspectHooks(await openRepository(box.root), resolveConfig({}, {}));
  assert.ok(checks.every(({ ok, remedy }) => ok || remedy));
  return checks.filter(({ ok }) => !ok).map(({ text }) => text);
}

test('inspection finds each way in which git would skip the review', async (t) => {
  const box = new Sandbox(t);
  const notRun = (hook: string) => `${hook} does not run: no hook in .git/hooks reaches ocr-hooks`;
  assert.deepEqual(await faults(box), [notRun('pre-commit'), notRun('pre-push')]);
  await succeeds(box.cli(['install']));
  assert.deepEqual(await faults(box, { HUSKY: '0' }), []);
  assert.deepEqual(await faults(box, { OCR_HOOKS_SKIP: '1' }), ['OCR_HOOKS_SKIP turns the hooks off in this shell']);
  chmodSync(box.path('.git/hooks/pre-push'), 0o644);
  rmSync(box.path('.git/hooks/ocr-hooks.sh'));
  assert.deepEqual(await faults(box), [notRun('pre-push'), '.git/hooks/ocr-hooks.sh is missing']);
});

test("inspection notices that husky's generated files are missing, as in a new worktree", async (t) => {
  const box = new Sandbox(t);
  await succeeds(box.cli(['install', '--manager', 'husky']));
  assert.deepEqual(await faults(box, { HUSKY: '0' }), ['HUSKY turns the hooks off in this shell']);
  rmSync(box.path('.husky/_'), { recursive: true });
  assert.equal((await faults(box))[0], 'pre-commit does not run: .husky/_ does not exist');
});
