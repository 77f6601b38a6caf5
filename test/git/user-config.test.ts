import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stagedChange } from '../../lib/sources/staged.ts';
import { worktreeChange } from '../../lib/sources/worktree.ts';
import { Sandbox, SECRET_LINE } from '../support/sandbox.ts';
import { added, blockedAt, numbered, open } from './support.ts';

const SETTINGS = {
  'color.ui': 'always',
  'color.diff': 'always',
  'color.grep': 'always',
  'core.abbrev': '4',
  'core.autocrlf': 'true',
  'core.bigFileThreshold': '1',
  'core.pager': 'false',
  'core.quotePath': 'true',
  'diff.algorithm': 'patience',
  'diff.context': '9',
  'diff.external': 'true',
  'diff.ignoreSubmodules': 'all',
  'diff.interHunkContext': '50',
  'diff.mnemonicPrefix': 'true',
  'diff.noprefix': 'true',
  'diff.odd.command': 'true',
  'diff.odd.textconv': 'true',
  'diff.odd.xfuncname': '^.*$',
  'diff.opaque.binary': 'true',
  'diff.orderFile': '/dev/null',
  'diff.relative': 'true',
  'diff.renameLimit': '1',
  'diff.renames': 'false',
  'diff.submodule': 'diff',
  'diff.suppressBlankEmpty': 'true',
  'grep.column': 'true',
  'grep.patternType': 'perl',
  'status.branch': 'true',
  'status.showUntrackedFiles': 'no',
  'submodule.recurse': 'true',
};

const ENVIRONMENT = {
  GIT_DIFF_OPTS: '-u9',
  GIT_EXTERNAL_DIFF: 'true',
  GIT_GLOB_PATHSPECS: '1',
  GIT_TRACE: '1',
  GIT_EDITOR: 'false',
  PAGER: 'false',
  LANGUAGE: 'de',
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: 'core.editor',
  GIT_CONFIG_VALUE_0: 'false',
};

for (const attribute of ['', '-diff', 'binary', 'diff=odd', 'diff=opaque']) {
  test(`diff settings change nothing${attribute && `, with the attribute ${attribute}`}`, async (t) => {
    const box = new Sandbox(t);
    const head = box.commit({
      'é.js': '// a\n\n\n// b\n',
      'one.js': numbered(20, 'one'),
      'two.js': numbered(20, 'two'),
    });
    box.git('rm', '-q', 'one.js', 'two.js');
    box.stage({
      'é.js': '// new\n// a\n\n\n// b\n// last\n',
      '1.js': numbered(21, 'one'),
      '2.js': numbered(21, 'two'),
    });
    const lines = { 'é.js': ['1:// new', '6:// last'], '1.js': ['21:// one 21'], '2.js': ['21:// two 21'] };
    box.write({ '.git/info/attributes': attribute && `* ${attribute}\n`, 'new.js': '// untracked\n' });
    for (const [key, value] of Object.entries(SETTINGS)) box.git('config', key, value);
    const repo = await open(t, box);
    Object.assign(process.env, ENVIRONMENT);
    assert.deepEqual(added((await worktreeChange(repo)).files), { ...lines, 'new.js': ['1:// untracked'] });

    box.git('update-index', '--add', '--cacheinfo', `160000,${head},module`);
    const { files, snapshot } = await stagedChange(repo);
    assert.deepEqual(added(files), { ...lines, module: 'excluded: submodule' });
    assert.deepEqual(await snapshot.search({ texts: ['// last'] }), [{ path: 'é.js', line: 6, text: '// last' }]);
  });
}

test('settings given to git -c reach the hook and change nothing', async (t) => {
  const box = new Sandbox(t).hook();
  box.commit({ 'a.js': '// a\n\n' });
  box.stage({ 'a.js': `// a\n\n${SECRET_LINE}` });
  const flags = Object.entries(SETTINGS).flatMap(([key, value]) => ['-c', `${key}=${value}`]);
  const result = await box.run('git', [...flags, 'commit', '-m', 'Next'], { env: { ...ENVIRONMENT, GIT_TRACE: '0' } });
  assert.deepEqual(blockedAt(result), ['a.js:3']);
  assert.doesNotMatch(result.output, /warning/i);
});
