import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changeInMemory } from '../../lib/change/memory.ts';
import { suggestionApplies } from '../../lib/fix/applies.ts';
import { MASK } from '../../lib/secrets/mask.ts';

const SCRIPT = 'function f(a) {\n  return g(a);\n}\n';
const PYTHON = 'def f(a):\n    b = a; c = ""\n    # why\n    return b\n';

const CASES = [
  ['a sound edit', 'a.js', SCRIPT, 2, '  return g(a, "");', true],
  ['a removal', 'a.js', SCRIPT, 2, '', true],
  ['no change', 'a.js', SCRIPT, 2, '  return g(a);\n', false],
  ['a missing bracket', 'a.js', SCRIPT, 2, '  return g(a;', false],
  ['a stray brace', 'a.ts', SCRIPT, 2, '  return g(a); }', false],
  ['a masked value', 'a.js', SCRIPT, 2, `  return g('${MASK}');`, false],
  ['a line past the end', 'a.js', SCRIPT, 4, 'h();', false],
  ['a file that was broken elsewhere', 'a.js', `${SCRIPT}h(;\n`, 2, '  return a;', true],
  ['more Python lines', 'a.py', PYTHON, 4, '    if b:\n        return b\n    return 0', true],
  ['Python indented too far', 'a.py', PYTHON, 4, '        return b', false],
  ['Python that lost its indentation', 'a.py', PYTHON, 2, 'b = a', false],
  ['a Python body left empty', 'a.py', 'def f():\n    g()\n', 2, '', false],
  ['Go with a missing bracket', 'a.go', 'package a\nfunc f() { g(1) }\n', 2, 'func f() { g(1 }', false],
  ['Go with an empty string', 'a.go', 'package a\nvar s = "a"\n', 2, 'var s, t = "", ``', true],
  ['JSON that is no longer JSON', 'a.json', '{\n"a": 1\n}\n', 2, '"a": b', false],
  ['a language with no parser', 'a.rb', 'puts 1\n', 1, 'puts 2', true],
];

for (const [name, path, text, line, suggestion, expected] of CASES) {
  test(`${name} is ${expected ? 'offered' : 'not offered'}`, () => {
    const [file] = changeInMemory({}, { [path]: text }).files;
    assert.equal(suggestionApplies(file, { startLine: line, endLine: line }, suggestion), expected);
  });
}
