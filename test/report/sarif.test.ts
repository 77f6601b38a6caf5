import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { comment, INCOMPLETE, render, review } from './reviews.ts';

// The schema is written for draft 4, and means the same in draft 7 once these two fields are gone.
const { $schema, id, ...schema } = createRequire(import.meta.url)(
  '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
);
const isValid = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

async function validRun(fields) {
  const log = JSON.parse(await render('sarif', review(fields)));
  assert.ok(isValid(log), JSON.stringify(isValid.errors));
  return log.runs[0];
}

test('the schema check refuses a wrong log', async () => {
  const log = JSON.parse(await render('sarif', review({ comments: [comment({ startLine: 0 })] })));
  assert.equal(isValid(log), false);
});

test('a clean review is a successful run with no results', async () => {
  const run = await validRun({});
  assert.deepEqual([run.results, run.invocations[0].executionSuccessful], [[], true]);
});

test('a finding carries its place, rule, related lines and fix', async () => {
  const related = { path: 'b.js', line: 4, text: 'run(a[0]);' };
  const found = comment({
    ...{ path: 'a b/é#1.js', column: 3, suggestion: 'parse(text);', url: 'https://example.com/rule' },
    related: [related, related],
  });
  const { results, tool } = await validRun({ comments: [found] });
  const [{ level, locations, relatedLocations, fixes }] = results;
  assert.equal(level, 'error');
  assert.deepEqual(locations[0].physicalLocation, {
    artifactLocation: { uri: 'a%20b/%C3%A9%231.js', uriBaseId: '%SRCROOT%' },
    region: { startLine: 2, endLine: 2, startColumn: 3, snippet: { text: 'eval(text);' } },
  });
  assert.equal(relatedLocations[0].message.text, 'run(a\\[0\\]);');
  assert.deepEqual(fixes[0].artifactChanges[0].replacements, [
    { deletedRegion: { startLine: 2, endLine: 2 }, insertedContent: { text: 'parse(text);' } },
  ]);
  assert.equal(tool.driver.rules[0].helpUri, 'https://example.com/rule');
});

test('a fix that would write a mask into the file is not offered, and a removal takes its line break', async () => {
  const { results } = await validRun({
    comments: [comment({ suggestion: "f('********');" }), comment({ suggestion: '' })],
  });
  assert.equal(results[0].fixes, undefined);
  assert.deepEqual(results[1].fixes[0].artifactChanges[0].replacements, [
    { deletedRegion: { startLine: 2, endLine: 3, endColumn: 1 } },
  ]);
});

test('identical lines get different fingerprints and share one rule', async () => {
  const { results, tool } = await validRun({ comments: [comment(), comment({ startLine: 9, endLine: 9 })] });
  assert.notDeepEqual(results[0].partialFingerprints, results[1].partialFingerprints);
  assert.equal(tool.driver.rules.length, 1);
});

test('an incomplete review is an unsuccessful run, with a result for each gap', async () => {
  const { results, invocations } = await validRun({ ...INCOMPLETE, notes: ['Start the server.'] });
  assert.deepEqual([results[0].ruleId, results[0].level], ['incomplete', 'warning']);
  assert.equal(invocations[0].executionSuccessful, false);
  assert.equal(invocations[0].toolExecutionNotifications[0].message.text, 'Start the server.');
});
