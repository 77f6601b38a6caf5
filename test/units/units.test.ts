import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { addedLineNumbers } from '../../lib/change/lines.ts';
import { changeInMemory } from '../../lib/change/memory.ts';
import { renderUnit } from '../../lib/units/render.ts';
import { clusterHunks, unitsOf } from '../../lib/units/units.ts';
import { manyFiles, stagedForModel } from '../support/model-review.ts';

const lineOfCode = fc.constantFrom('function f() {', '}', '  if (a) {', '  }', '  go(1);', '  go(2);', '// note', '');
const code = fc
  .array(lineOfCode, { maxLength: 80, size: 'max' })
  .map((lines) => lines.map((line) => `${line}\n`).join(''));
const removedLineNumbers = (hunks) =>
  addedLineNumbers(hunks.map(({ oldStart, oldCount }) => ({ newStart: oldStart, newCount: oldCount })));
const fn = (name, body = 'return a;') => `function ${name}(a) {\n  log('${name}');\n  ${body}\n}\n`;

function unitsBetween(before, after, path = 'a.js', limit = 50) {
  const change = changeInMemory({ [path]: before }, { [path]: after });
  return unitsOf(change.files[0], change, limit);
}

test('splitting loses and repeats no changed line, and keeps to the limit', async () => {
  const paths = fc.constantFrom('a.js', 'a.php');
  const property = fc.asyncProperty(
    code,
    code,
    paths,
    fc.integer({ min: 1, max: 30 }),
    async (old, now, path, limit) => {
      const [file] = changeInMemory({ [path]: old }, { [path]: now }).files;
      fc.pre(file !== undefined);
      const units = clusterHunks(file, file.hunks, limit);
      const shown = (await Promise.all(units.map(renderUnit))).flatMap((text) => text.split('\n'));
      for (const [numbersIn, sign, lines] of [
        [addedLineNumbers, '+', file.after],
        [removedLineNumbers, '-', file.before],
      ]) {
        assert.deepEqual(
          units.flatMap(({ hunks }) => numbersIn(hunks)),
          numbersIn(file.hunks),
        );
        assert.ok(units.every(({ hunks }) => numbersIn(hunks).length <= limit));
        const expected = numbersIn(file.hunks).map((line) => sign + lines[line - 1]);
        assert.deepEqual(
          shown.filter((line) => line.startsWith(sign)),
          expected,
        );
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a long hunk is cut between functions, and a unit carries its function', async () => {
  const units = unitsBetween('', ['one', 'two', 'three'].map((name) => fn(name)).join(''), 'a.js', 6);
  assert.deepEqual(
    units.map(({ startLine, functionName }) => `${startLine} ${functionName}`),
    ['1 one', '5 two', '9 three'],
  );
  const [unit] = unitsBetween(fn('one') + fn('two'), fn('one') + fn('two', 'return -a;'));
  assert.match(await renderUnit(unit), /^"a.js" \(javascript\)\n@@ line 5\n function two\(a\)/);
});

test('comments, layout and moved functions need no model', () => {
  assert.deepEqual(unitsBetween(fn('one'), fn('one', '// Why.\n  return   a;')), []);
  assert.deepEqual(unitsBetween(fn('one') + fn('two'), fn('two') + fn('one')), []);
});

test('indentation in Python, a space in a string and reordered statements do need one', () => {
  assert.equal(unitsBetween('if a:\n    b()\n    c()\n', 'if a:\n    b()\nc()\n', 'a.py').length, 1);
  assert.equal(unitsBetween(fn('one', "go('a b');"), fn('one', "go('ab');")).length, 1);
  assert.equal(unitsBetween(fn('one', 'open();\n  use();'), fn('one', 'use();\n  open();')).length, 1);
});

for (const [path, imports, name, code] of [
  ['a.go', 'package a\n\nimport (\n\t"fmt"\n@)\n', '\t"unicode"\n', 'func one() {\n\tuse(1)\n}\n'],
  ['a.ts', "import {\n  a,\n@} from 'b';\n", '  use,\n', 'function one() {\n  use(1);\n}\n'],
  ['a.py', 'from b import (\n    a,\n@)\n', '    use,\n', 'def one():\n    use(1)\n'],
  ['a.rs', 'use b::{\n    a,\n@};\n', '    take,\n', 'fn one() {\n    take(1);\n}\n'],
]) {
  test(`in ${path}, a name added to an import of several lines is read only if no code changed`, () => {
    const [before, after] = [imports.replace('@', ''), imports.replace('@', name)];
    const namesOf = (units) => units.map(({ functionName }) => functionName);
    assert.deepEqual(namesOf(unitsBetween(before + code, after + code.replace('1', '2'), path)), ['one']);
    assert.deepEqual(namesOf(unitsBetween(before + code, after + code, path)), [undefined]);
  });
}

test('a dry run lists files, exclusions, units and tokens, riskiest first, and calls no model', async (t) => {
  const { repo, model } = await stagedForModel(t);
  repo.stage({ 'test/a.js': 'run();\n', 'yarn.lock': 'x\n', 'README.md': 'Shop\n' });
  const { stdout } = await repo.cli(['review', '--staged', '--dry-run']);
  assert.match(stdout, /README\.md: rules only: prose.*yarn\.lock: excluded \(lock file\)/s);
  assert.match(
    stdout,
    /checkout\.js:4-4 \(charge, javascript\): about \d+ tokens\n {2}test\/a\.js:1-1 \(javascript, test\)/,
  );
  assert.deepEqual(model.requests, []);
});

test('files past max_files get the rules alone, and are named', async (t) => {
  const { repo, model } = await stagedForModel(t, {}, 'review: { max_files: 2 }');
  const { status, files } = await repo.stage(manyFiles(3)).review();
  assert.deepEqual([status, model.of('agent').length], ['partial', 2]);
  assert.equal(files.filter(({ reason }) => /past max_files/.test(reason)).length, 2);
});
