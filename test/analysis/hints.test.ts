import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hintsFor } from '../../lib/analysis/hints.ts';
import { resolveConfig } from '../../lib/config/load.ts';
import { openRepository } from '../../lib/git/repository.ts';
import { rangeChange } from '../../lib/sources/commits.ts';
import { FAKE_TOKEN, Sandbox } from '../support/sandbox.ts';
import { changeOf, type Files, hintsOf, WHOLE_FILE } from './support.ts';

const factsOf = async (before: Files, edits: Files, team = {}) => (await hintsOf(before, edits, team)).facts;

const SHOP = {
  'price.js': 'export function price(item) {\n  return item.cost;\n}\n',
  'cart.js': "import { price } from './price.js';\nexport const total = price(book);\n",
  'other.js': 'const price = () => 1;\nprice(2);\n',
};
const DOUBLED = { 'price.js': SHOP['price.js'].replace('item.cost', 'item.cost * 2') };

test('an edited body comes with one caller, and not with a namesake', async () => {
  assert.deepEqual(await factsOf(SHOP, DOUBLED), ['Called in cart.js: export const total = price(book);']);
});

test('a caller of an overloaded method is not said to call this one', async () => {
  const reader =
    'class Reader {\n  int find(char c) {\n    return 1;\n  }\n  int find(String s) {\n    return 2;\n  }\n}\n';
  const user = "class User {\n  int use(Reader r) {\n    return r.find('x');\n  }\n}\n";
  const facts = await factsOf(
    { 'Reader.java': reader, 'User.java': user },
    { 'Reader.java': reader.replace('2', '3') },
  );
  assert.deepEqual(facts, ["It or another overload is called in User.java: return r.find('x');"]);
});

test('facts stay the same when the caller only moves down its file', async () => {
  assert.deepEqual(
    await factsOf({ ...SHOP, 'cart.js': `\n\n${SHOP['cart.js']}` }, DOUBLED),
    await factsOf(SHOP, DOUBLED),
  );
});

test('an excluded file is not quoted', async () => {
  assert.deepEqual(await factsOf(SHOP, DOUBLED, { review: { exclude_patterns: ['cart.js'] } }), []);
});

test('a secret in a caller is masked', async () => {
  const [fact] = await factsOf({ ...SHOP, 'cart.js': SHOP['cart.js'].replace('book', `'${FAKE_TOKEN}'`) }, DOUBLED);
  assert.equal(fact, "Called in cart.js: export const total = price('********');");
});

const SIGNATURES: [path: string, before: string, edit: [string, string], others: Files, fact: string][] = [
  [
    'a.ts',
    'export function wait(ms: number) {}\n',
    ['ms:', 'seconds:'],
    { 'b.tsx': "import { wait as w } from './a';\nw(500);\n" },
    'wait is called in b.tsx: w(500);',
  ],
  [
    'a.py',
    'def wait(ms):\n    pass\n',
    ['ms', 'seconds'],
    { 'b.py': 'import a\na.wait(500)\n' },
    'wait is called in b.py: a.wait(500)',
  ],
  [
    'a.go',
    'package p\nfunc Wait(ms int) {}\n',
    ['ms', 'seconds'],
    { 'b.go': 'package p\nfunc f() {\nWait(500)\n}\n' },
    'Wait is called in b.go: Wait(500)',
  ],
  [
    'A.java',
    'class A {\nstatic void nap(int ms) {}\n}\n',
    ['ms', 'seconds'],
    { 'B.java': 'class B { void f() {\nA.nap(500);\n} }\n' },
    'A.nap is called in B.java: A.nap(500);',
  ],
  [
    'src/a.rs',
    'pub fn wait(ms: u32) {}\n',
    ['ms', 'seconds'],
    { 'src/main.rs': 'mod a;\nfn main() {\na::wait(500);\n}\n' },
    'wait is called in src/main.rs: a::wait(500);',
  ],
];
for (const [path, text, [from, to], others, fact] of SIGNATURES) {
  test(`a changed signature in ${path} comes with its callers`, async () => {
    assert.deepEqual(await factsOf({ [path]: text, ...others }, { [path]: text.replace(from, to) }), [fact]);
  });
}

test('a new field comes with the places that build its type', async () => {
  const type = 'package p\ntype Job struct {\n\tName string\n}\n';
  const before = { 'job.go': type, 'run.go': 'package p\nvar first = Job{Name: "a"}\n' };
  assert.deepEqual(await factsOf(before, { 'job.go': type.replace('}', '\tTags map[string]int\n}') }), [
    'Job is built in run.go: var first = Job{Name: "a"}',
  ]);
});

test('a new call comes with the signature of what it calls', async () => {
  assert.deepEqual(await factsOf(SHOP, { 'cart.js': `${SHOP['cart.js']}console.log(price(pen));\n` }), [
    'Callee: function price(item)',
  ]);
});

test('a newly thrown error comes with its handler and a caller that has none', async () => {
  const before = {
    'pay.py': 'def pay(n):\n    send(n)\n',
    'api.py': 'from pay import pay\ntry:\n    pay(1)\nexcept Declined:\n    pass\n',
    'job.py': 'from pay import pay\npay(2)\n',
  };
  assert.deepEqual(
    await factsOf(before, { 'pay.py': 'def pay(n):\n    if n < 0:\n        raise Declined(n)\n    send(n)\n' }),
    ['Declined is handled in api.py: except Declined:', 'Called outside a try in job.py: pay(2)'],
  );
});

test('a changed or removed config key comes with the code that reads it', async () => {
  const before = {
    'settings.yaml': 'timeout: 30\nretries: 3\n',
    'a.rb': 'sleep config["timeout"]\n',
    'b.js': '// .retries\nrepeat(config.retries);\n',
  };
  assert.deepEqual(await factsOf(before, { 'settings.yaml': 'timeout: 30000\n' }), [
    'timeout is read in a.rb: sleep config["timeout"]',
    'retries is gone, yet read in b.js: repeat(config.retries);',
  ]);
});

test('only the hunks within the range count', async () => {
  const change = changeOf(SHOP, { 'price.js': `${DOUBLED['price.js']}\n\nconsole.log(1);\n` });
  const [file] = change.files;
  assert.ok(file);
  const hints = await hintsFor(file, { startLine: 5, endLine: 6 }, change, { config: resolveConfig({}, {}) });
  assert.deepEqual(hints, { facts: [], background: [] });
});

test('a five-line change gets at most 200 characters', async () => {
  const names = ['alpha', 'beta', 'gamma', 'delta', 'omega'];
  const head = `import { ${names} } from '../lib.js';\nexport function run() {\n`;
  const before = {
    'routes/a.js': `${head}${'  old();\n'.repeat(5)}}\n`,
    'lib.js': names.map((name) => `export function ${name}(firstArgument, secondArgument) {}\n`).join(''),
    'main.js': "import { run } from './routes/a.js';\nrun();\n",
  };
  const hints = await hintsOf(before, {
    'routes/a.js': `${head}${names.map((name) => `  ${name}(1, 2);\n`).join('')}}\n`,
  });
  assert.equal(hints.facts.length, 2);
  assert.deepEqual(hints.background, ['Role: request handler']);
  assert.ok([...hints.facts, ...hints.background].join('\n').length <= 200);
});

test('churn is background, and at push so are the branch and the subjects that touch the file', async (t) => {
  const box = new Sandbox(t);
  for (const step of [1, 2, 3, 4, 5]) box.commit({ 'db/é a.sql': `${step}\n` }, step > 3 ? 'Fix it' : 'Grow');
  box.commit({ 'db/é a.sql': '6\n' }, 'Count to six');
  box.commit({ 'notes.txt': 'x\n' }, 'Take notes');
  const repo = await openRepository(box.root);
  const backgroundOf = async (branch?: string) => {
    const change = { ...(await rangeChange(repo, 'HEAD~2..HEAD')), branch };
    assert.ok(change.files[0]);
    return (await hintsFor(change.files[0], WHOLE_FILE, change, { repo, config: resolveConfig({}, {}) })).background;
  };
  const always = ['Role: data access', 'Recent changes: 5, fixes: 2'];
  assert.deepEqual(await backgroundOf(), always);
  assert.deepEqual(await backgroundOf('six'), ['Commit: Count to six', 'Branch: six', ...always]);
});
