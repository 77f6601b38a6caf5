import assert from 'node:assert/strict';
import { test } from 'node:test';
import { objections } from '../../lib/github/approval-rules.ts';
import { comment, INCOMPLETE, review } from '../report/reviews.ts';
import { SECRET_LINE } from '../support/sandbox.ts';
import { FakeGitHub } from './fake-github.ts';

const ALLOW_MONA = { '.ocr-hooks/config.yaml': 'github: { auto_approve_authors: [mona] }\n' };
const HARMLESS = { 'notes.md': 'A note.\n' };
const PULL = {
  state: 'open',
  user: { login: 'Mona' },
  head: { sha: 'reviewed' },
  base: { ref: 'main', repo: { default_branch: 'main' } },
};

function objectionsTo({ result = {}, pull = {}, files = [] }) {
  const fixed = { reviewedCommit: 'reviewed', allowedAuthors: ['@mona'], settingPaths: ['lint/rules.yaml'] };
  return objections({ ...fixed, review: review(result), pull: { ...PULL, ...pull }, files }).join('; ');
}

const excluded = (reason) => ({ result: { files: [{ path: 'x', state: 'excluded', reason }] } });
const moved = (oldPath, path = oldPath) => ({ files: [{ oldPath, path }] });

test("mild findings, lock files and the team's own exclusions do not stand in the way", () => {
  assert.equal(objectionsTo({ result: { comments: [comment({ severity: 'medium', blocking: false })] } }), '');
  for (const fields of [excluded('lock file'), excluded('exclude_patterns'), moved('.githubbish')]) {
    assert.equal(objectionsTo(fields), '');
  }
});

test('each condition alone withholds approval', () => {
  const cases = [
    [{ pull: { user: { login: 'mona2' } } }, /mona2 is not in github.auto_approve_authors/],
    [{ pull: { user: null } }, /its author is not in/],
    [{ pull: { draft: true } }, /closed or a draft/],
    [{ pull: { state: 'closed' } }, /closed or a draft/],
    [{ pull: { base: { ...PULL.base, ref: 'mine' } } }, /not the default branch/],
    [{ pull: { head: { sha: 'newer' } } }, /new commit/],
    [{ result: INCOMPLETE }, /not complete/],
    [{ result: { status: 'skipped' } }, /not complete/],
    [{ result: { comments: [comment({ severity: 'high', blocking: false, advice: 'unconfirmed' })] } }, /high/],
    [{ result: { comments: [comment({ severity: 'low' })] } }, /blocking/],
    [{ result: { dropped: [{ path: 'a.js', reason: 'ocr-hooks-ignore' }] } }, /silences a finding \(a\.js\)/],
    [moved('.OCR-hooks/dismissed.yaml'), /how reviews run/],
    [moved('.ocr-hooks'), /how reviews run/],
    [moved('.ocr-hooks/rules/a.yaml', 'attic/a.yaml'), /how reviews run/],
    [moved('.github/workflows/review.yml'), /how reviews run/],
    [moved('.opencodereview/rule.json'), /how reviews run/],
    [moved('lint/rules.yaml'), /how reviews run/],
    ...['generated', 'vendored', 'binary', 'submodule'].map((reason) => [excluded(reason), /no review reads/]),
  ];
  for (const [fields, reason] of cases) assert.match(objectionsTo(fields), reason);
});

test('the reviewed commit is approved once, and the approval is withdrawn when a later one fails', async (t) => {
  const github = await FakeGitHub.start(t, ALLOW_MONA);
  const approve = () => github.review(['--auto-approve'], { from: github.remote });
  const head = github.remote.commit(HARMLESS);
  assert.match((await approve()).stderr, /Approved/);
  await approve();
  assert.deepEqual([github.reviews[0].state, github.reviews[0].commit_id], ['APPROVED', head]);

  github.remote.commit({ 'key.js': SECRET_LINE });
  assert.match((await approve()).stderr, /Not approved: a finding is high.*withdrawn/);
  assert.deepEqual(github.writes, ['POST pulls/7/reviews', 'PUT pulls/7/reviews/0/dismissals']);
});

test('a pull request cannot allow its own author', async (t) => {
  const github = await FakeGitHub.start(t);
  github.remote.commit({ ...ALLOW_MONA, ...HARMLESS });
  const { code, stderr } = await github.review(['--auto-approve'], { from: github.remote });
  assert.equal(code, 0);
  assert.match(stderr, /Mona is not in github.auto_approve_authors.*changes how reviews run/);
  assert.deepEqual(github.writes, []);
});

test('a pull request cannot silence its own finding with a comment', async (t) => {
  const github = await FakeGitHub.start(t, ALLOW_MONA);
  github.remote.commit({ 'key.js': SECRET_LINE.replace('\n', ' // ocr-hooks-ignore\n') });
  assert.match((await github.review(['--auto-approve'], { from: github.remote })).stderr, /Not approved/);
  assert.deepEqual(github.writes, []);
});

test('a commit pushed during the review is not approved', async (t) => {
  const github = await FakeGitHub.start(t, ALLOW_MONA);
  github.remote.commit(HARMLESS);
  github.intercept = ({ path }) => void (path === '/user' && github.remote.commit({ 'key.js': SECRET_LINE }));
  assert.match((await github.review(['--auto-approve'], { from: github.remote })).stderr, /got a new commit/);
  assert.deepEqual(github.writes, []);
});
