import assert from 'node:assert/strict';
import { test } from 'node:test';
import { matchesGlobs } from '../../lib/text/globs.ts';

for (const [glob, inside, outside] of [
  ['fixtures', 'test/fixtures/a.js', 'test/my-fixtures/a.js'],
  ['./src/old-code/', 'src/old-code/a/b.js', 'lib/src/old-code/b.js'],
  ['*.min.js', 'web/app.min.js', 'web/admin.js'],
  ['**/gen/*', 'a/gen/b.go', 'a/gen/c/b.go'],
  ['*.{png,svg}', 'logo.svg', 'logo.gif'],
  ['v[12]', 'api/v2/a.py', 'api/v3/a.py'],
  ['données', 'données/a.csv', 'donnees/a.csv'],
]) {
  test(`${glob} matches ${inside} and not ${outside}`, () => {
    assert.deepEqual([matchesGlobs(inside, [glob]), matchesGlobs(outside, [glob])], [true, false]);
  });
}
