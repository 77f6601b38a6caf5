import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRules } from '../../lib/rules/parse.ts';
import { run } from './support.ts';

const TODO = '{ id: team/todo, description: d, pattern: TODO }';

test('a pattern matches added lines, but not one that only moved', async () => {
  const { lines } = await run(TODO, 'a\n  // TODO one\n// TODO two\n', { before: '// TODO one\na\n' });
  assert.deepEqual(lines, [3]);
});

test('a pattern may ignore case, use Unicode classes, and stand in a block', async () => {
  for (const pattern of ["'(?i)café'", "'\\p{Lu}{4}'", '|\n  CAFÉ']) {
    assert.deepEqual((await run(`id: a\ndescription: d\npattern: ${pattern}\n`, 'x\nCAFÉ\n')).lines, [2], pattern);
  }
});

test("a pattern's fix replaces each match in the line", async () => {
  const { findings } = await run("{ id: a, description: d, pattern: 'var (\\w)', fix: 'let $1' }", '  var a; var b;\n');
  assert.equal(findings[0]?.suggestion, '  let a; let b;');
});

test('scope gives each path its value, and leaves out a path that has none', async () => {
  const rule = (rest: string) => `
id: long
description: Keep to {value}.
pattern: '^.{{value}}.'
scope: [{ path: 'api/**', value: 5 }${rest}]`;
  const message = async (rest: string, path: string) =>
    (await run(rule(rest), '1234567\n', { path })).findings[0]?.message;
  assert.equal(await message(', { default: 3 }', 'api/a.js'), 'Keep to 5.');
  assert.equal(await message(', { default: 3 }', 'web/a.js'), 'Keep to 3.');
  assert.equal(await message(', { default: 9 }', 'web/a.js'), undefined);
  assert.equal(await message('', 'web/a.js'), undefined);
});

test('a list of values is a choice in a pattern, each to the letter', async () => {
  const rule = "{ id: a, description: 'Not {value}.', pattern: 'use {value}$', scope: [{ default: [a.b, c] }] }";
  const { lines, findings } = await run(rule, 'use a.b\nuse axb\nuse c\nc\n');
  assert.deepEqual(lines, [1, 3]);
  assert.equal(findings[0]?.message, 'Not a.b, c.');
});

test('a domain constraint raises its question only where its identifier changes', async () => {
  const rule = '{ id: iso, description: d, identifier: currencyCode, ask: Is it not ISO 4217? }';
  const before = "currencyCode = 'EUR';\nx = 1;\n";
  const asked = async (after: string) => {
    const { questions, findings } = await run(rule, after, { before });
    assert.deepEqual(findings, []);
    return questions.map(({ ask, finding }) => `${finding.startLine} ${ask}`);
  };
  assert.deepEqual(await asked(before.replace('EUR', 'EURO')), ['1 Is it not ISO 4217?']);
  assert.deepEqual(await asked(before.replace('x', 'currencyCodes')), []);
});

test('a reminder speaks once for a file under its paths, as advice', async () => {
  const rule = '{ id: look, description: d, paths: db/, human: true, severity: critical }';
  const edit = { before: 'a\nb\nc\n', path: 'db/a.sql' };
  const { findings } = await run(rule, 'x\nb\ny\n', edit);
  assert.deepEqual(
    findings.map((finding) => finding.advice),
    ['for a person to check'],
  );
  assert.deepEqual((await run(rule, 'x\n', { ...edit, path: 'src/a.sql' })).findings, []);
});

test('overrides go by rule, pack and path, and the later and narrower wins', async () => {
  const severity = async (config: string, policy?: string) =>
    (await run(TODO, 'TODO\n', { config, policy })).findings[0]?.severity;
  assert.equal(await severity('rules: { team: off }'), undefined);
  assert.equal(await severity('rules: { Team/TODO: Error }'), 'critical');
  assert.equal(await severity("rules: { team/todo: high, '*': off }"), 'high');
  assert.equal(await severity('{ rules: { team: off }, overrides: [{ paths: src, rules: { team: on } }] }'), 'medium');
  assert.equal(await severity('overrides: [{ paths: lib, rules: { team: off } }]'), 'medium');
  const withPolicy = '{ rules: { team: low }, policies: { strict: { rules: { team/*: high } } } }';
  assert.deepEqual([await severity(withPolicy), await severity(withPolicy, 'strict')], ['low', 'high']);
});

test('an ignore comment needs the rule and a reason, on the line or alone above it', async () => {
  const { lines, dropped, findings } = await run(
    TODO,
    [
      'TODO // ocr-hooks-ignore team/todo: planned',
      'TODO',
      '/* ocr-hooks-ignore other, team: planned too */',
      'TODO',
      'TODO // ocr-hooks-ignore other: no',
      'TODO <!-- ocr-hooks-ignore team/todo: -->',
    ].join('\n'),
  );
  assert.deepEqual(lines, [2, 5, 6]);
  assert.deepEqual(
    dropped.map((item) => item.message),
    ['team/todo at line 1: planned', 'team/todo at line 4: planned too'],
  );
  assert.match(findings[2]?.message ?? '', /needs a reason/);
});

test('a runaway regex is stopped, then given up, and the other rules still run', async () => {
  const rules = `[{ id: slow, description: d, pattern: '^(a+)+$' }, ${TODO}]`;
  const causes = [];
  for (let file = 0; file < 4; file++) {
    const { lines, failures } = await run(rules, `${'a'.repeat(60)}!\nTODO\n`);
    assert.deepEqual(lines, [2]);
    causes.push(failures.join());
  }
  assert.equal(causes[0], 'rule slow could not run: its regex ran past 1 s; simplify it');
  assert.match(causes[3] ?? '', /ran out of time on 3 other files/);
});

test('Markdown holds rules in its yaml blocks', () => {
  const rule = (id: string, indent = '') => `${indent}id: ${id}\n${indent}description: d\n${indent}pattern: p`;
  const text = [
    `# Rules\n\n\`\`\`yaml\n${rule('a')}\n\`\`\``,
    `\`\`\`js\nid: no\n\`\`\`\n\`\`\`\`md\n\`\`\`yaml\n${rule('shown')}\n\`\`\`\n\`\`\`\``,
    `- In a list:\n  ~~~ YML title\n${rule('b', '  ')}\n  ~~~\n`,
  ].join('\n');
  for (const saved of [text, text.replaceAll('\n', '\r\n')]) {
    assert.deepEqual(
      parseRules(saved, 'r.md').map(({ id, origin }) => `${id} ${origin}`),
      ['a r.md:4', 'b r.md:20'],
    );
  }
});

test('other spellings of a rule mean the same', () => {
  const [plain] = parseRules(
    '{ id: a, description: d, severity: critical, languages: [python], ast: { pattern: p } }',
    'r',
  );
  const other = 'rules: [{ rule_id: a, description: d, severity: ERROR, languages: Py, ast: p }]';
  assert.deepEqual(parseRules(other, 'r'), [plain]);
});

for (const [keys, message] of [
  ['patern: x', 'r:3: unknown key "patern". Did you mean "pattern"?'],
  ["pattern: '('", /^r:3: rule a: Invalid regular expression.*Write it as a JavaScript regex/],
  ['pattern: "\\bx"', /^r:3: rule a: in double quotes, \\b is a backspace/],
  ['pattern: "x\\("', /^r:3: Invalid escape sequence.*'single quotes'/],
  ['pattern: x\nast: y', 'r:4: rule a: it has both pattern and ast. Keep one, or write two rules.'],
  ['severity: high', /^r:1: rule a: it would match every change/],
  ['paths: a\nfix: b', /^r:4: rule a: a fix replaces/],
  ['check: secrest', 'r:3: rule a: unknown check "secrest". Did you mean "secrets"?'],
  ['pattern: x\nlanguages: []', /^r:4: rule a: languages is empty/],
  ['pattern: x\nlanguages: [pyton]', 'r:4: languages.0: unknown value "pyton". Did you mean "python"?'],
  ["pattern: '{value}'\nscope: [{ path: a }]", /^r:4: rule a: it uses {value}/],
  ["pattern: x\nurl: 'javascript:alert(1)'", /^r:4: url: expected an address/],
] as const) {
  test(`a fault has its line and cause: ${JSON.stringify(keys)}`, () => {
    assert.throws(() => parseRules(`id: a\ndescription: d\n${keys}\n`, 'r'), { message });
  });
}
