import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appendRecord } from '../../lib/memory/history.ts';
import { Sandbox } from '../support/sandbox.ts';
import { record } from './support.ts';

const finding = (id, path, ruleId) => ({ id, path, ruleId, message: 'Wrong.', severity: 'high' });
const [A, B, C] = [finding('a', 'api/a.js', 'sql'), finding('b', 'api/b.js', 'sql'), finding('c', 'c.js', 'eval')];

function withHistory(t) {
  const dismissed = '- { id: 0a1b2c3d, rule: eval, reason: a }\n- { id: 1a1b2c3d, reason: b, date: 2001-01-01 }\n';
  const box = new Sandbox(t).write({ '.ocr-hooks/dismissed.yaml': dismissed });
  const blocked = { hook: 'pre-commit', verdict: 'block', author: 'Ana' };
  const records = [
    { ...blocked, time: '2001-01-01T00:00:00.000Z', findings: [finding('z', 'old.js', 'old')] },
    { ...blocked, elapsedMs: 100, findings: [A, B] },
    { ...blocked, elapsedMs: 200, findings: [A], resolved: [B] },
    { hook: 'pre-commit', elapsedMs: 300, status: 'partial' },
    { hook: 'pre-push', elapsedMs: 9000, author: 'Bo\x1b[2J', findings: [C] },
  ];
  for (const fields of records) appendRecord({ stateDir: box.path('.git/ocr-hooks') }, record(fields));
  return box;
}

test('stats count each finding once, within the period', async (t) => {
  const box = withHistory(t);
  const stats = JSON.parse((await box.cli(['stats', '--format', 'json'])).stdout);
  const { reviews, block_rate, incomplete, findings, resolved } = stats;
  assert.deepEqual([reviews, block_rate, incomplete, findings, resolved], [4, 0.5, 1, 3, 1]);
  assert.deepEqual(stats.wait_ms, { median: 200, p95: 9000, max: 9000 });
  assert.deepEqual(stats.by_folder[0], { name: 'api/', count: 2, rules: [{ name: 'sql', count: 2 }] });
  assert.deepEqual(stats.by_author[0], { name: 'Ana', count: 2, rules: [{ name: 'sql', count: 2 }] });
  assert.deepEqual(stats.dismissed_by_rule, [{ name: 'eval', count: 1 }]);

  const { stdout } = await box.cli(['stats', '--since', '2000-12-31']);
  assert.match(stdout, /^5 reviews since 2000-12-31: 3 blocked \(60%\), 1 incomplete/);
  assert.match(stdout, /1 {2}Bo\\x1b\[2J +eval 1/);
});

test('no history is said plainly, and a bad period is refused', async (t) => {
  const box = new Sandbox(t);
  assert.match((await box.cli(['stats'])).stdout, /^No reviews since/);
  for (const since of ['soon', '2026-02-30']) {
    const { code, stderr } = await box.cli(['stats', '--since', since]);
    assert.equal(code, 2);
    assert.match(stderr, /is not a period or a date/);
  }
});
