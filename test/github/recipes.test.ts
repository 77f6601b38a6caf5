import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { packageRoot } from '../../lib/package-root.ts';
import { INCOMPLETE, render, review } from '../report/reviews.ts';
import { BIN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { FakeGitHub } from './fake-github.ts';

const pathOf = (name) => join(packageRoot, 'docs', 'recipes', name);
const recipe = (name) => parse(readFileSync(pathOf(name), 'utf8'));
const reviewStep = (name) => recipe(name).jobs.review.steps.find((step) => step.name === 'Review').run;

/** Runs a recipe's own command, with this checkout as the installed package. */
function runScript(sandbox, script, options) {
  return sandbox.run('bash', ['-ec', `ocr-hooks() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`], options);
}

function cloneOfTopic(t, ...flags) {
  const sandbox = new Sandbox(t);
  const base = sandbox.commit({ 'a.js': '// start\n' });
  sandbox.git('checkout', '-q', '-b', 'topic');
  sandbox.commit({ 'key.js': SECRET_LINE });
  sandbox.git('clone', '-q', ...flags, pathToFileURL(sandbox.root).href, '../clone');
  return {
    sandbox,
    options: { cwd: '../clone', env: { GITHUB_BASE_REF: 'main', CI_MERGE_REQUEST_DIFF_BASE_SHA: base } },
  };
}

test('actionlint accepts the workflows', (t) => {
  const workflows = ['github-review.yml', 'github-code-scanning.yml'].map(pathOf);
  const { error, status, stdout, stderr } = spawnSync('actionlint', workflows, { encoding: 'utf8' });
  if (error?.code === 'ENOENT' && !process.env.CI) return t.skip('actionlint is not on PATH');
  assert.equal(status, 0, error ? 'In CI, actionlint must be on PATH.' : stdout + stderr);
});

test('the review workflow fills the job summary, and posts unless the pull request is from a fork', async (t) => {
  const github = await FakeGitHub.start(t);
  github.remote.commit({ 'key.js': SECRET_LINE });
  for (const [POST, reviews] of [
    ['', 0],
    ['yes', 1],
  ]) {
    const options = github.runOptions({ POST, PULL_URL: github.link, GITHUB_STEP_SUMMARY: '../summary.md' });
    assert.equal((await runScript(github.remote, reviewStep('github-review.yml'), options)).code, 1);
    assert.match(github.remote.read('../summary.md'), /^## ocr-hooks: Blocked/);
    assert.equal(github.reviews.length, reviews);
  }
});

const REPORTING_JOBS = {
  'code scanning': [reviewStep('github-code-scanning.yml'), 'ocr-hooks.sarif', /fetch-depth: 0/],
  GitLab: [recipe('gitlab-ci.yml').review.script.join('\n'), 'code-quality.json', /GIT_DEPTH: 0/],
};

for (const [name, [script, report, remedy]] of Object.entries(REPORTING_JOBS)) {
  test(`the ${name} job writes its report and fails on a block`, async (t) => {
    const { sandbox, options } = cloneOfTopic(t);
    assert.equal((await runScript(sandbox, script, options)).code, 1);
    assert.match(sandbox.read(`../clone/${report}`), /"key\.js"/);
  });

  test(`in a shallow checkout, the ${name} job names the remedy`, async (t) => {
    const { sandbox, options } = cloneOfTopic(t, '--depth=1');
    const { code, stderr } = await runScript(sandbox, script, options);
    assert.equal(code, 2);
    assert.match(stderr, remedy);
  });
}

test("the VS Code task's matcher reads the findings and the gaps, and nothing else", async (t) => {
  const [{ command, problemMatcher }] = recipe('vscode-tasks.json').tasks;
  const { regexp, ...groups } = problemMatcher.pattern;
  const problemsIn = (output) =>
    Array.from(output.matchAll(new RegExp(regexp, 'gm')), (match) =>
      Object.fromEntries(Object.entries(groups).map(([field, group]) => [field, match[group]])),
    );
  const sandbox = new Sandbox(t);
  sandbox.commit({ '.ocr-hooks/rules/a.yaml': '{ id: no-boom, description: "No boom [at all].", pattern: boom }' });
  sandbox.write({ 'my app/[id].txt': 'calm\n  boom\n' });
  const [{ message, ...problem }, ...others] = problemsIn((await runScript(sandbox, command)).output);
  assert.deepEqual(problem, { file: 'my app/[id].txt', line: '2', column: '3', severity: 'warning', code: 'no-boom' });
  assert.match(message, /^No boom \[at all\]\. \(medium, id \w{8}\)$/);
  assert.deepEqual(others, []);
  assert.equal(problemsIn(await render('line', review(INCOMPLETE)))[0].code, 'incomplete');
});
