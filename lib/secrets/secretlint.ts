import { lintSource } from '@secretlint/core';
import { rules as presetRules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Secret } from './types.ts';

/**
 * A `secretlint-disable` comment must not unmask a secret. Passwords in addresses and private keys are found in
 * formats.ts, which knows more of their forms and marks only the secret part.
 */
const LEFT_OUT = /(filter-comments|basicauth|database-connection-string|privatekey)$/;

const scanners = presetRules
  .filter((rule) => !LEFT_OUT.test(rule.meta.id))
  .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } }));

const SERVICE_NAMES: Record<string, string> = { aws: 'AWS', github: 'GitHub', gitlab: 'GitLab', openai: 'OpenAI' };
/** Of AWS's ids, only these belong to a key; the others name accounts, users and roles. */
const AWS_KEY_ID = /^A[KS]IA/;

export async function secretlintSecrets(text: string): Promise<Secret[]> {
  const { messages } = await lintSource({
    source: { content: text, filePath: 'text', contentType: 'text' },
    options: { config: { rules: scanners as never }, noPhysicFilePath: true },
  });
  return messages.flatMap(({ range, ruleId, messageId, data }): Secret[] => {
    // A range may start at the variable's name, and end inside the value.
    const { KEY, TOKEN, ID } = Object(data);
    const value: string = KEY ?? TOKEN ?? ID ?? text.slice(...range);
    const start = Math.max(range[0], text.indexOf(value, range[0]));
    if (/^AWS.*ID$/.test(messageId) && !AWS_KEY_ID.test(value)) return [];
    const service = ruleId.replace(/.*secretlint-rule-/, '');
    const kind = `a credential for ${SERVICE_NAMES[service] ?? service.replace(/^./, (first) => first.toUpperCase())}`;
    return [{ start, end: start + value.length, kind, proof: messageId.endsWith('_TEST') ? 'doubtful' : 'issued' }];
  });
}
