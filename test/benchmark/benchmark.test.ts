import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { packageRoot } from '../../lib/package-root.ts';
import { rebuildCase } from '../../scripts/benchmark/rebuild.ts';
import { findsBug } from '../../scripts/benchmark/score.ts';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';

function corpus(t) {
  const box = new Sandbox(t);
  const base = box.commit({ 'a.js': 'export const a = 1;\n', 'b.js': 'export const b = 1;\n' });
  const head = box.commit({ 'a.js': SECRET_LINE, 'b.js': 'export const b = 2;\n' }, 'Leak a token');
  const common = { repo: 'acme/shop', base, head };
  const cases = [
    { ...common, id: 'leak', kind: 'bug', paths: ['a.js'], lines: [1, 1] },
    { ...common, id: 'unseen', kind: 'bug', paths: ['b.js'], lines: [1, 1] },
    { ...common, id: 'fine', kind: 'clean', paths: ['b.js'] },
  ];
  cpSync(box.path('.git'), box.path('../clones/acme+shop/repo'), { recursive: true });
  box.write({ '../cases.jsonl': cases.map((line) => JSON.stringify(line)).join('\r\n') });
  const script = ['--import', 'tsx', 'scripts/benchmark.ts', box.path('../cases.jsonl'), box.path('../clones')];
  const run = (args, env = {}) =>
    box.run(process.execPath, [...script, '--no-model', ...args], { cwd: packageRoot, env });
  return { box, cases, run };
}

test('a case is staged over one commit that holds the whole base tree and tells nothing of history', (t) => {
  const { box, cases } = corpus(t);
  const cwd = join(box.home, 'case');
  rebuildCase(cases[0], box.root, cwd);
  const git = (...args) => execFileSync('git', args, { cwd, env: box.env, encoding: 'utf8' }).trim();
  assert.equal(git('log', '--all', '--format=%s'), 'Start');
  assert.equal(git('ls-tree', '--name-only', 'HEAD'), 'a.js\nb.js');
  assert.equal(git('diff', '--cached', '--name-only'), 'a.js');
});

test('a comment finds a bug only in its file and within three lines of a defect', () => {
  const bug = { kind: 'bug', paths: ['a.js'], lines: [10, 11], also_lines: [[40, 40]] };
  const finds = (line, path = 'a.js') => findsBug(bug, { path, start_line: line, end_line: line });
  assert.deepEqual(
    [6, 7, 14, 15, 37, 43, 44].filter((line) => finds(line)),
    [7, 14, 37, 43],
  );
  assert.equal(finds(10, 'b.js'), false);
});

test('the benchmark scores by layer, and resumes after a stop that cut a row short', async (t) => {
  const { box, run } = corpus(t);
  const results = box.path('../results.jsonl');
  await run(['--results', results, '--id', 'leak']);
  appendFileSync(results, '{"benchmark_version":1,"id":"fi');
  const { stdout, stderr } = await run(['--results', results]);
  assert.match(stderr, /leak: found.*\(saved\)\n.*unseen: missed.* s\n.*fine: quiet.* s\n/);
  assert.match(stdout, /^rules +1 of 2 +0 of 1 +0 of 1 +0 /m);
  assert.match(stdout, /^agent +0 of 2 /m);
  assert.match(stdout, /Incomplete reviews: 0 of 3/);
});

test('a peer that outlasts its cap is stopped and counted as incomplete', async (t) => {
  const { box, run } = corpus(t);
  chmodSync(box.write({ '../peer': '#!/bin/sh\nexec sleep 60\n' }).path('../peer'), 0o755);
  const options = ['--id', 'leak', '--peer', '1', '--peer-timeout', '1', '--peer-binary', box.path('../peer')];
  const { stdout } = await run(options, { OCR_HOOKS_MODEL: 'unused', OCR_HOOKS_ENDPOINT: 'unused' });
  assert.match(stdout, /OpenCodeReview.*\n.*\nall +0 of 1 .*at least 0.*\nIncomplete reviews: 1 of 1/);
});

test('a peer that is stopped keeps the tokens that it reports on its way out', async (t) => {
  const { box, run } = corpus(t);
  const report = JSON.stringify({ status: 'failed', summary: { total_tokens: 4321 } });
  const script = `#!/bin/sh\nreport() { kill $!; echo '${report}'; }\ntrap report TERM\nsleep 60 &\nwait\n`;
  chmodSync(box.write({ '../peer': script }).path('../peer'), 0o755);
  const options = ['--id', 'leak', '--peer', '1', '--peer-timeout', '2', '--peer-binary', box.path('../peer')];
  const { stdout } = await run(options, { OCR_HOOKS_MODEL: 'unused', OCR_HOOKS_ENDPOINT: 'unused' });
  assert.match(stdout, /OpenCodeReview.*\n.*\nall +0 of 1 .* 4,321 .*\nIncomplete reviews: 1 of 1/);
});

test('results are never written into a file that holds something else', async (t) => {
  const { box, run } = corpus(t);
  const before = box.read('../cases.jsonl');
  const { code, stderr } = await run(['--results', box.path('../cases.jsonl')]);
  assert.equal(code, 2);
  assert.match(stderr, /cases\.jsonl:1 is not a result of this benchmark/);
  assert.equal(box.read('../cases.jsonl'), before);
});
