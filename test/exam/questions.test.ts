import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { changeFor } from '../../lib/calibrate/exam.ts';
import { languageOf } from '../../lib/change/file-kind.ts';
import { parseTree } from '../../lib/code/tree.ts';
import { packageRoot } from '../../lib/package-root.ts';

const LANGUAGES = ['javascript', 'typescript', 'python', 'go', 'java', 'rust'];
const MARKER = /^([ \t]*)@@\n/m;

const questionsIn = (language) => parse(readFileSync(join(packageRoot, 'exam', `${language}.yaml`), 'utf8'));
const lineCount = (text) => text.trimEnd().split('\n').length;

/** The parser mends a missing token by inventing an empty one, and marks anything worse as ERROR. */
function hasSyntaxError(node) {
  return node.kind() === 'ERROR' || node.text() === '' || node.children().some(hasSyntaxError);
}

test('the syntax check notices stray and missing tokens', () => {
  assert.ok(hasSyntaxError(parseTree('python', 'def f(:\n    return 1\n')));
  assert.ok(hasSyntaxError(parseTree('java', 'class A { int a = 1 }\n')));
});

test('the exam has 42 questions, each with its own id', () => {
  assert.equal(new Set(LANGUAGES.flatMap(questionsIn).map((question) => question.id)).size, 42);
});

for (const language of LANGUAGES) {
  test(`each ${language} question is well formed, and both of its twins parse`, () => {
    assert.equal(questionsIn(language).length, 7);
    for (const question of questionsIn(language)) {
      const { id, path, code, right, wrong } = question;
      assert.deepEqual(Object.keys(question), ['id', 'path', 'bug', 'code', 'right', 'wrong'], id);
      assert.equal(languageOf(path), language, id);
      assert.equal(code.split('@@').length, 2, id);
      assert.match(code, MARKER, id);
      assert.ok(lineCount(code) >= 6 && lineCount(code) <= 14, id);
      assert.notEqual(right, wrong, id);
      for (const version of ['right', 'wrong']) {
        const lines = question[version];
        const twin = `${changeFor(question, version).files[0].after.join('\n')}\n`;
        assert.ok(lineCount(lines) <= 3 && !lines.endsWith('\n'), id);
        assert.ok(!hasSyntaxError(parseTree(language, twin)), `${id}: ${lines}`);
      }
    }
  });
}
