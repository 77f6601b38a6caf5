import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { BUG, checkout, manyFiles, stagedForModel } from '../support/model-review.ts';
import { calling, inTurn } from '../support/scripted-model.ts';

const LONG_CHANGE = [BUG, ...Array.from({ length: 11 }, (_, step) => `card.note(${step});`)].join('\n  ');
const offered = (model) => model.of('agent')[0].body.tools.map((tool) => tool.function.name);
const answers = (model) =>
  model
    .of('agent')
    .slice(1)
    .map(({ last }) => last);

test('a change to old code can be followed into its history and into an outline', async (t) => {
  const agent = inTurn(calling('git_blame'), calling('git_log'), calling('code_outline', { file_path: 'prices.js' }));
  const { repo, model } = await stagedForModel(t, { agent });
  repo.commit({ 'checkout.js': checkout('const total = priceOf(item) + 0;') }, 'Charge in cents');
  repo.git('config', 'blame.ignoreRevsFile', 'missing-file');
  assert.equal((await repo.stage({ 'checkout.js': checkout(LONG_CHANGE) }).review()).status, 'complete');
  const [blame, log, outline] = answers(model);
  assert.equal(blame, 'from old line 4: Charge in cents');
  assert.match(log, /^[\d-]{10} Charge in cents\n[\d-]{10} Change$/);
  assert.match(outline, /^2: .*priceOf\(item\)/);
});

test('git_blame looks before the commits under review', async (t) => {
  const { repo, model } = await stagedForModel(t, { agent: inTurn(calling('git_blame')) });
  repo.commit({ 'checkout.js': checkout(LONG_CHANGE) }, 'Under review');
  await repo.review(['--commit', 'HEAD']);
  assert.deepEqual(answers(model), ['from old line 4: Change']);
});

test('a new file is offered no history, and no linter unless one is configured', async (t) => {
  const { repo, model } = await stagedForModel(t);
  repo.git('reset', '-q', '--hard');
  await repo.stage(manyFiles(1)).review();
  assert.deepEqual(
    offered(model).filter((name) => /git_|lint/.test(name)),
    [],
  );
});

test("the team's linter runs only after `allow`, on the reviewed content, until its command changes", async (t) => {
  const config = (word) => `lint: { command: "touch linted; grep -Hn ${word}", paths: ["*.js"] }`;
  const { repo, model } = await stagedForModel(t, { agent: inTurn(calling('run_lint')) }, config('100'));
  repo.write({ 'checkout.js': 'unstaged 100\n' });
  const reviewAfresh = async () => {
    model.requests.length = 0;
    await repo.run('rm', ['-rf', '.git/ocr-hooks/cache', 'linted']);
    await repo.review();
    return existsSync(repo.path('linted'));
  };
  assert.equal(await reviewAfresh(), false);
  assert.match((await repo.cli(['allow', '--yes'])).stdout, /run `touch linted; grep -Hn 100`/);
  assert.equal(await reviewAfresh(), true);
  assert.deepEqual(answers(model), [`checkout.js:4:  ${BUG}`]);
  repo.config(config('total'));
  assert.equal(await reviewAfresh(), false);
  await repo.cli(['allow', '--yes']);
  await repo.cli(['allow', '--revoke']);
  assert.equal(await reviewAfresh(), false);
});

test("a file's name reaches the linter as text, and a linter that hangs is stopped", async (t) => {
  const { repo, model } = await stagedForModel(t, { agent: inTurn(calling('run_lint')) });
  repo.git('reset', '-q', '--hard');
  repo.stage({ '$(touch hacked).js': checkout(BUG) }).personalConfig('lint: { command: "echo" }');
  await repo.review();
  assert.deepEqual([answers(model), existsSync(repo.path('hacked'))], [['$(touch hacked).js'], false]);

  repo.stage({ 'other.js': checkout('const total = 1;') }).personalConfig('lint: { command: "sleep 600 #" }');
  await repo.review(['--staged', '--timeout', '8']);
  assert.match(answers(model).at(-1), /the linter took too long/);
});
