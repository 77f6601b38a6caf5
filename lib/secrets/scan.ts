import { lintSource } from '@secretlint/core';
import { rules as presetRules } from '@secretlint/secretlint-rule-preset-recommend';

export interface Secret {
  /** Offsets of the secret value in the scanned text. */
  start: number;
  end: number;
  /** What it looks like: "a GitHub token". */
  kind: string;
}

/** Without the comment filter, which would let a `secretlint-disable` comment unmask a secret. */
const scanners = presetRules
  .filter((rule) => !rule.meta.id.endsWith('filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } }));

export async function findSecrets(text: string): Promise<Secret[]> {
  const { messages } = await lintSource({
    source: { content: text, filePath: 'text', contentType: 'text' },
    options: { config: { rules: scanners as never }, noPhysicFilePath: true },
  });
  return messages.map(({ range: [start, end], ruleId }) => ({
    start,
    end,
    kind: `a credential (${ruleId.replace(/.*secretlint-rule-/, '')})`,
  }));
}
