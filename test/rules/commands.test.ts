import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { places, Sandbox, SECRET_LINE } from '../support/sandbox.ts';

const RULES = '.ocr-hooks/rules/team.yaml';
const NO_PRINT = `- id: team/no-print
  description: Use the logger.
  severity: high
  languages: [python]
  ast: { pattern: 'print($$$A)' }
  examples: { bad: ['print(1)'], good: ['log(1)'] }
`;

test('validate passes a repository with no config, and a good one', async (t) => {
  const box = new Sandbox(t);
  assert.equal((await box.cli(['validate'])).code, 0);
  box.write({ [RULES]: NO_PRINT }).config('rules: { team/no-print: low, security: on }');
  const { code, stdout } = await box.cli(['validate']);
  assert.deepEqual([code, stdout], [0, 'Valid: 2 config files and 1 team rule.\n']);
});

test('validate lists the faults of every file at once, each with its line', async (t) => {
  const box = new Sandbox(t).config('review:\n  block_onn: high\n  max_steps: many\n').write({
    [RULES]: "- { id: a, description: d, pattern: '(' }\n- { id: b, pattern: p }\n",
    '.ocr-hooks/rules/more/notes.MD': '# Notes\n\n```yaml\nid: c\ndescription: d\nseverity: severe\n```\n',
  });
  const { code, stdout } = await box.cli(['validate']);
  assert.equal(code, 2);
  assert.deepEqual(stdout.match(/^\S+:\d+/gm)?.sort(), [
    '.ocr-hooks/config.yaml:2',
    '.ocr-hooks/config.yaml:3',
    '.ocr-hooks/rules/more/notes.MD:6',
    '.ocr-hooks/rules/team.yaml:1',
    '.ocr-hooks/rules/team.yaml:2',
  ]);
});

test('a name that leads nowhere fails validate, and gets a note in a review', async (t) => {
  const box = new Sandbox(t)
    .config('guidance: [AGENT.md, TEAM.md]\nrules:\n  hardcoded-key: off\n  team/no-prnt: off\n')
    .write({ [RULES]: `${NO_PRINT}- { id: b, description: d, languages: go, ast: { kind: nothing } }\n` })
    .stage({ 'api/TEAM.md': 'Text.\n' });
  const { stdout } = await box.cli(['validate']);
  assert.match(stdout, /team.yaml:7: rule b: ast: as go: .*nothing/);
  assert.match(stdout, /config.yaml:1: AGENT.md does not exist/);
  assert.match(stdout, /config.yaml:3: unknown rule "hardcoded-key". Did you mean "security\/hardcoded-key"/);
  assert.match(stdout, /config.yaml:4: unknown rule "team\/no-prnt". Did you mean "team\/no-print"/);
  assert.match(stdout, /\n4 errors.\n$/);
  const review = await box.review();
  assert.equal(review.code, 0);
  assert.equal(review.warnings.filter((note: string) => note.includes('ocr-hooks validate')).length, 3);
});

test('validate warns of files that are not read', async (t) => {
  const box = new Sandbox(t).write({
    '.ocr-hooks.yml': '',
    '.ocr-hooks/rules.yaml': '',
    '.ocr-hooks/rules/a.md': 'Hi',
  });
  const { code, stdout } = await box.cli(['validate']);
  assert.equal(code, 0);
  assert.deepEqual(stdout.match(/(?<=^warning: )\S+/gm), [
    '.ocr-hooks.yml',
    '.ocr-hooks/rules.yaml',
    '.ocr-hooks/rules/a.md',
  ]);
});

test('an id is used once, except in other languages or to replace a built-in rule', async (t) => {
  const box = new Sandbox(t).write({ [RULES]: NO_PRINT + NO_PRINT });
  assert.match((await box.cli(['validate'])).stdout, /team.yaml:7: duplicate id team\/no-print, first used at \S+:1/);
  const own = '- { id: security/hardcoded-key, description: d, pattern: KEY }\n';
  box.write({ [RULES]: NO_PRINT + NO_PRINT.replace('python', 'javascript') + own });
  box.stage({ 'a.js': `${SECRET_LINE}print(token);\n// KEY\n` });
  assert.deepEqual(places(await box.review()), ['a.js:2', 'a.js:3']);
});

test('rules list shows what holds for a path, from any folder', async (t) => {
  const box = new Sandbox(t).write({ [RULES]: NO_PRINT, 'api/a.py': '' });
  box.config('{ review: { exclude_patterns: old }, overrides: [{ paths: api, rules: { team: critical } }] }');
  const list = async (path: string, cwd = '.') => (await box.cli(['rules', 'list', path], { cwd })).stdout;
  assert.match(await list('a.py', 'api'), /^team\/no-print +critical +Use the logger.\n\d+ rules for api\/a.py/m);
  assert.match(await list('b.py'), /^team\/no-print +high/m);
  assert.doesNotMatch(await list('b.go'), /no-print/);
  assert.equal(await list('old/b.py'), '0 rules for old/b.py (python, excluded: exclude_patterns).\n');
});

test('rules list shows a rule that is turned off', async (t) => {
  const box = new Sandbox(t).write({ [RULES]: NO_PRINT }).config('rules: { team: off }');
  const rules = JSON.parse((await box.cli(['rules', 'list', '--format', 'json'])).stdout);
  assert.deepEqual([rules.at(-1).id, rules.at(-1).severity], ['team/no-print', 'off']);
});

test('rules test names the example that fails', async (t) => {
  const box = new Sandbox(t).write({ [RULES]: NO_PRINT });
  assert.equal((await box.cli(['rules', 'test'])).stdout, '2 examples of 1 rule: all passed.\n');
  box.write({ [RULES]: NO_PRINT.replace('log(1)', 'print(2)') });
  const { code, stdout } = await box.cli(['rules', 'test']);
  assert.equal(code, 1);
  assert.match(stdout, /^\S+team.yaml:1: team\/no-print: good example 1 matched/);
});

test('a policy is switched on by hook or by flag', async (t) => {
  const box = new Sandbox(t)
    .hook()
    .write({ [RULES]: NO_PRINT })
    .stage({ 'a.py': 'print(1)\n' });
  box.config('{ policies: { strict: { block_on: high } }, pre_commit: { policy: strict } }');
  assert.equal((await box.review()).code, 0);
  assert.equal((await box.review(['--staged', '--policy', 'strict'])).code, 1);
  assert.match((await box.run('git', ['commit', '-m', 'x'])).output, /a\.py:1/);
  assert.equal(box.git('rev-list', '--all'), '');
});

test('with no model, the match of a question is advice', async (t) => {
  const rule = '{ id: q, description: d, severity: critical, pattern: x, ask: Is it wrong? }';
  const { code, comments } = await new Sandbox(t)
    .write({ [RULES]: rule })
    .stage({ 'a.txt': 'x\n' })
    .review();
  assert.deepEqual([code, comments[0].blocking], [0, false]);
});

test('a link among the rules can neither hang a review nor lead it in a circle', async (t) => {
  const box = new Sandbox(t).write({ [RULES]: NO_PRINT });
  symlinkSync('..', box.path('.ocr-hooks/rules/up'));
  assert.equal((await box.cli(['validate'])).code, 0);
  await box.run('mkfifo', ['pipe']);
  symlinkSync('../../pipe', box.path('.ocr-hooks/rules/pipe.yaml'));
  assert.match((await box.cli(['validate'])).stdout, /pipe.yaml cannot be read: it is not a regular file/);
});

test("OpenCodeReview's exclude leaves files out, and its include brings generated ones back", async (t) => {
  const box = new Sandbox(t).write({
    [RULES]: NO_PRINT,
    '.opencodereview/rule.json': '{ "include": ["dist/**"], "exclude": ["**/GEN/**", "*.py"], "other": 1 }',
  });
  const names = ['a.py', 'src/a.py', 'src/gen/a.py', 'dist/a.py', 'dist/gen/a.py', 'vendor/a.py'];
  box.stage(Object.fromEntries(names.map((name) => [name, 'print(1)\n'])));
  assert.deepEqual(places(await box.review()), ['dist/a.py:1', 'src/a.py:1']);
});
