import assert from 'node:assert/strict';
import { test } from 'node:test';
import { anchorQuote } from '../../lib/agent/anchor.ts';
import { suggestionFrom } from '../../lib/agent/suggestion.ts';
import { callsInText } from '../../lib/agent/text-calls.ts';
import { changeInMemory } from '../../lib/change/memory.ts';
import { clusterHunks } from '../../lib/units/units.ts';

const before = 'def f(a):\n    log(a)\n    one()\n    two()\n    three()\n    check(a)\n    if a:\n        run(a)\n';
const after = 'def f(a):\n    log(a)\n    one()\n    two()\n    three()\n    if a:\n        run(a)\n        log(a)\n';
const [file] = changeInMemory({ 'a.py': before }, { 'a.py': after }).files;
const [unit] = clusterHunks(file, file.hunks, 50);

for (const [quote, lines] of [
  ['log(a)', [8, 8]],
  ['+        log( a )', [8, 8]],
  ['```python\nrun(a)\nlog(a)\n```', [7, 8]],
  ['-    check(a)', [6, 6]],
  ['a.py:7: run(a)', [7, 7]],
  ['three()', [5, 5]],
  ['one()', undefined],
  [')', undefined],
  ['', undefined],
]) {
  test(`the quote ${JSON.stringify(quote)} is at ${lines ?? 'no line'}`, async () => {
    const anchor = await anchorQuote(quote, unit);
    assert.deepEqual(anchor && [anchor.startLine, anchor.endLine], lines);
  });
}

for (const [quote, written, expected] of [
  ['log(a)', 'log(b)', '        log(b)'],
  ['log(', 'warn(', '        warn(a)'],
  ['log(a)', 'if b:\n    log(a)', '        if b:\n            log(a)'],
  ['log(a)', 'if b:\n            log(a)', '        if b:\n            log(a)'],
  ['log(a)', 'log(a', undefined],
  ['log(a)', 'log(a)', undefined],
  ['check(a)', 'check(b)', undefined],
]) {
  test(`${JSON.stringify(written)} for ${quote} suggests ${JSON.stringify(expected)}`, async () => {
    const claim = { existing_code: quote, suggestion_code: written };
    assert.equal(suggestionFrom(claim, file, await anchorQuote(quote, unit)), expected);
  });
}

test('calls are read from XML, from quoted arguments and from after a thought', () => {
  const read = (text) => callsInText(text).map(({ name, arguments: values }) => [name, values]);
  const expected = [['code_search', { search_text: 'a } "b"' }]];
  assert.deepEqual(
    read('<function=code_search>\n<parameter=search_text>\na } "b"\n</parameter>\n</function>'),
    expected,
  );
  const call = { function: { name: 'code_search', arguments: JSON.stringify(expected[0][1]) } };
  assert.deepEqual(read(`<think>{"name":"task_done"}</think>${JSON.stringify(call)}`), expected);
  assert.deepEqual(read('{"name": "task_done", "arguments": {'), []);
});
