import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { packageRoot } from '../../lib/package-root.ts';
import { FAKE_TOKEN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';

const TEAM_RULE = 'id: no-todo\ndescription: File an issue instead.\npattern: TODO\n';

function history(t) {
  const box = new Sandbox(t).write({ '.ocr-hooks/rules/todo.yaml': TEAM_RULE });
  box.commit({ 'README.md': 'Hello\n' }, 'Start');
  box.commit({ 'a.js': SECRET_LINE }, `Use ${FAKE_TOKEN} \x1b[2J`);
  box.commit({ 'b.js': '// TODO\n' }, 'Plan');
  return box;
}

test('replay says what each commit would have got, and records nothing', async (t) => {
  const box = history(t);
  const { code, stdout } = await box.cli(['replay']);
  assert.equal(code, 0);
  assert.match(
    stdout,
    /warned +Plan\n {2}b\.js:1 medium no-todo.*\n\w+ blocked .*\n {2}a\.js:1 critical.*\n\w+ passed /,
  );
  assert.match(stdout, /3 commits: 1 blocked \(33\.3%\), 1 warned \(33\.3%\), 0 incomplete/);
  assert.ok(!stdout.includes(FAKE_TOKEN) && !stdout.includes('\x1b'));
  assert.ok(!existsSync(box.path('.git/ocr-hooks/history.jsonl')));
});

test("replay counts no merges, and uses the commit hook's settings", async (t) => {
  const box = history(t).config('pre_commit: { block_on: medium }');
  box.git('checkout', '-q', '-b', 'side', 'HEAD~');
  box.git('merge', '-q', '--no-ff', '-m', 'Merge', 'main');
  const result = JSON.parse((await box.cli(['replay', '-n', '2', '--format', 'json'])).stdout);
  assert.deepEqual(result.summary, { commits: 2, blocked: 2, warned: 0, incomplete: 0 });
  assert.ok(result.commits.every((commit) => commit.subject !== 'Merge'));
  assert.deepEqual(result.by_rule[0], { rule_id: 'no-todo', commits: 1, findings: 1, blocked: 1 });
});

test('the edge of a shallow clone is incomplete, not clean', async (t) => {
  const box = history(t);
  box.git('clone', '-q', '--depth=2', `file://${box.root}`, '../shallow');
  const { stdout } = await box.cli(['replay'], { cwd: '../shallow' });
  assert.match(stdout, /incomplete .*\n {2}Not fully reviewed: .*shallow clone/);
  assert.match(stdout, /2 commits: 0 blocked, 0 warned, 1 incomplete/);
});

test('replay refuses a branch with no commits, and a bad count', async (t) => {
  const box = new Sandbox(t);
  assert.match((await box.cli(['replay'])).stderr, /no commits to replay/);
  assert.equal((await box.cli(['replay', '-n', '0'])).code, 2);
});

test('the corpus script replays bare clones and counts source commits apart', async (t) => {
  const box = history(t);
  box.git('clone', '-q', '--bare', '.', '../clones/acme+shop');
  box.write({ 'repos.jsonl': `${JSON.stringify({ repo: 'acme/shop', tip: box.git('rev-parse', 'HEAD') })}\n` });
  const script = ['--import', 'tsx', 'scripts/replay-corpus.ts', box.path('repos.jsonl'), join(box.home, 'clones')];
  const { stdout } = await box.run(process.execPath, [...script, '--show'], { cwd: packageRoot });
  assert.match(stdout, /All: 3 commits: 1 blocked/);
  assert.match(stdout, /Touching non-test source: 2 commits: 1 blocked/);
  assert.match(stdout, /\| const token = /);
  assert.ok(!stdout.includes(FAKE_TOKEN));
});
