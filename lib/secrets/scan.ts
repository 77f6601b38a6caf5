import { assignedSecrets } from './assigned.ts';
import { formattedSecrets } from './formats.ts';
import { isPlaceholder } from './placeholders.ts';
import { secretlintSecrets } from './secretlint.ts';
import type { Secret } from './types.ts';

/** In the order of the text. Where two detectors find the same value, the one that knows its form speaks. */
export async function findSecrets(text: string): Promise<Secret[]> {
  const found = [...(await secretlintSecrets(text)), ...formattedSecrets(text), ...assignedSecrets(text)];
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else if (!isPlaceholder(text.slice(secret.start, secret.end))) secrets.push(secret);
  }
  return secrets;
}
