import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseYaml } from '../../lib/config/yaml.ts';

for (const [fault, text, message] of [
  ['a code fence', '```yaml\nreview:\n  block_on: high\n```\n', /c\.yaml:1: .*Markdown code fence/],
  ['a no-break space', 'review:\r\n  block_on:\u00a0high\r\n  use_model: false\r\n', /c\.yaml:2: .*no-break/],
  ['a tab', 'review:\n\tblock_on: high\n', /c\.yaml:2: .*Indent with spaces/],
] as const) {
  test(`${fault} in pasted YAML is named with its remedy`, () => {
    assert.throws(() => parseYaml(text, 'c.yaml'), message);
  });
}
