import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { saveDrafts } from '../../lib/fix/draft.ts';
import { fixesFor } from '../../lib/fix/find-fixes.ts';
import { patchOf } from '../../lib/fix/patch.ts';
import { planFixes } from '../../lib/fix/plan.ts';
import { contextOf, reviewed } from '../memory/support.ts';
import { FAKE_TOKEN, Sandbox, SECRET_LINE } from '../support/sandbox.ts';

const BEFORE = '// é\nconst last = items[items.length]; // café\nuse(last);\n';
const FIXED_LINES = 'const end = items.length - 1;\nconst last = items[end]; // café';
const AFTER = `// é\n${FIXED_LINES}\nuse(last);\n`;

const staged = (box, path) => execFileSync('git', ['show', `:${path}`], { cwd: box.root, env: box.env });

async function suggested(box, suggestion = FIXED_LINES, path = 'a.js', line = 2) {
  const adjust = (review) => Object.assign(review.comments[0], { suggestion: suggestion ?? undefined });
  return (await reviewed(box, { agent: [{ path, line }], adjust })).comments[0].id;
}

async function planned(box, id) {
  const context = await contextOf(box);
  const plan = await planFixes(await fixesFor(id, context.repo, context), context.rules, context.repo);
  const patch = async () => (await Promise.all(plan.drafts.map((draft) => patchOf(draft, context.repo)))).join('');
  return { ...plan, patch, save: () => saveDrafts(context.repo, plan.drafts) };
}

async function gitApply(box, input) {
  const { code, stderr } = await box.run('git', ['apply'], { input });
  assert.equal(code, 0, `${stderr}\n${input}`);
}

test("a model's suggestion goes into the index and the file, and unstaged work stays unstaged", async (t) => {
  const box = new Sandbox(t).write({ 'src/a b.js': BEFORE });
  chmodSync(box.path('src/a b.js'), 0o755);
  box.git('add', '.');
  const id = await suggested(box, FIXED_LINES, 'src/a b.js');
  box.write({ 'src/a b.js': `// mine\n${BEFORE}// too\n` });

  const { code, stdout } = await box.cli(['fix', id], { cwd: 'src' });
  assert.equal(code, 0);
  assert.match(stdout, /^\+const end = .*Fixed src\/a b\.js:2 .* in the index and the file/ms);
  assert.equal(staged(box, 'src/a b.js').toString(), AFTER);
  assert.equal(box.read('src/a b.js'), `// mine\n${AFTER}// too\n`);
  assert.match(box.git('ls-files', '--stage'), /^100755/);
  assert.ok(statSync(box.path('src/a b.js')).mode & 0o100);
});

const crlf = (text) => text.replaceAll('\n', '\r\n');
const SAVED = {
  'as UTF-8': (text) => Buffer.from(text),
  'with a BOM and CRLF': (text) => Buffer.from(`\ufeff${crlf(text)}`),
  'with no final newline': (text) => Buffer.from(text.replace('\nuse(last);\n', '')),
  'as UTF-16 LE': (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le'),
  'as UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'as Latin-1': (text) => Buffer.from(text, 'latin1'),
};
for (const [how, save] of Object.entries(SAVED)) {
  test(`a file saved ${how} stays so, by fix and by its patch`, async (t) => {
    const path = 'é "a".js';
    const box = new Sandbox(t).stage({ [path]: save(BEFORE) });
    const asRead = how === 'as Latin-1' ? FIXED_LINES.replace('é', '\ufffd') : FIXED_LINES;
    const plan = await planned(box, await suggested(box, asRead, path));
    await gitApply(box, await plan.patch());
    assert.deepEqual(readFileSync(box.path(path)), save(AFTER));
    box.write({ [path]: save(BEFORE) });
    await plan.save();
    assert.deepEqual([readFileSync(box.path(path)), staged(box, path)], [save(AFTER), save(AFTER)]);
  });
}

for (const [name, rest] of Object.entries({ 'plain lines': '', 'a secret nearby': SECRET_LINE })) {
  test(`with autocrlf and ${name}, the patch applies and each version keeps its line endings`, async (t) => {
    const box = new Sandbox(t);
    box.git('config', 'core.autocrlf', 'true');
    const filler = 'more();\n'.repeat(10_000);
    const plan = await planned(box, await suggested(box.stage({ 'a.js': crlf(BEFORE + rest + filler) })));
    const patch = await plan.patch();
    assert.ok(!patch.includes(FAKE_TOKEN));
    assert.equal(patch.includes('GIT binary patch'), rest !== '');
    await gitApply(box, patch);
    assert.equal(box.read('a.js'), crlf(AFTER + rest + filler));
    await plan.save();
    assert.equal(staged(box, 'a.js').toString(), AFTER + rest + filler);
  });
}

test('committed code is fixed where it now stands, and only once', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': 'start();\nuse(last);\n' });
  const id = await suggested(box, 'check(last);\nuse(last);');
  box.commit({ 'a.js': 'first();\nstart();\nuse(last);\n' });
  await (await planned(box, id)).save();
  assert.equal(staged(box, 'a.js').toString(), 'first();\nstart();\ncheck(last);\nuse(last);\n');
  await assert.rejects(planned(box, id), /already in a\.js/);
});

test('a fix that cannot apply says why, and changes nothing', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': BEFORE });
  const refusal = async (suggestion) => {
    const { drafts, refused } = await planned(box, await suggested(box, suggestion));
    assert.deepEqual(drafts, []);
    return refused[0].reason;
  };
  assert.match(await refusal('const last = items[;'), /no longer parse/);
  assert.match(await refusal("const last = '********';"), /masked secret/);
  await assert.rejects(planned(box, await suggested(box, null)), /no suggested fix/);

  const id = await suggested(box);
  const mine = BEFORE.replace('const', 'let');
  const { code, stderr } = await box.write({ 'a.js': mine }).cli(['fix', id]);
  assert.equal(code, 2);
  assert.match(stderr, /Not fixed: a\.js:2 .*unstaged changes touch its lines/);
  assert.deepEqual([box.read('a.js'), staged(box, 'a.js').toString()], [mine, BEFORE]);
  await assert.rejects(planned(box.stage({ 'a.js': mine }), id), /no longer in a\.js/);
});

test('a locked index or a link in place of the file leaves everything as it was', async (t) => {
  const box = new Sandbox(t).stage({ 'a.js': BEFORE });
  const id = await suggested(box);
  await assert.rejects((await planned(box.write({ '.git/index.lock': '' }), id)).save(), /index\.lock/);
  assert.equal(box.read('a.js'), BEFORE);

  rmSync(box.write({ '../outside.js': BEFORE }).path('a.js'));
  symlinkSync('../outside.js', box.path('a.js'));
  await assert.rejects(planned(box, id), /not a regular file/);
});
