import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overlaySnapshot } from '../../lib/change/memory.ts';
import { parseCodeOwners, readCodeOwners } from '../../lib/notify/code-owners.ts';

const FILE = `# Owners
*            @everyone
*.py         @snakes\tpy@example.com # and a comment
/build/logs/ @ops
docs/*       @writers
apps/        @apps
/apps/open
**/cache     @speed
/web/[id]/(shop)/ @routes
/my\\ files/ @spaces
!README.md   @nobody
`;

test('the last matching line names the owners, whatever the line endings', () => {
  const expected = {
    'README.md': ['@everyone'],
    'deep/a.py': ['@snakes', 'py@example.com'],
    'build/logs/x/y.txt': ['@ops'],
    'lib/build/logs/y.txt': ['@everyone'],
    'docs/start.md': ['@writers'],
    'docs/deep/start.md': ['@everyone'],
    'Docs/start.md': ['@everyone'],
    'lib/apps/a.js': ['@apps'],
    'apps/open/a.js': [],
    'a/b/cache/c.js': ['@speed'],
    'web/[id]/(shop)/page.js': ['@routes'],
    'web/i/shop/page.js': ['@everyone'],
    'my files/a.js': ['@spaces'],
  };
  for (const ownersOf of [parseCodeOwners(FILE), parseCodeOwners(FILE.replaceAll('\n', '\r\n'))]) {
    for (const [path, owners] of Object.entries(expected)) assert.deepEqual(ownersOf(path), owners, path);
  }
});

test('the file in .github comes first, and with no file nobody is named', async () => {
  const both = overlaySnapshot({ CODEOWNERS: '* @root', '.github/CODEOWNERS': '* @first' });
  assert.deepEqual((await readCodeOwners(both))('a.js'), ['@first']);
  assert.deepEqual((await readCodeOwners(overlaySnapshot({})))('a.js'), []);
});
