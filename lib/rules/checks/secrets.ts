import { addedText } from '../../change/lines.ts';
import { findSecrets } from '../../secrets/scan.ts';
import type { CheckContext, Match } from '../types.ts';

export async function secrets({ file }: CheckContext): Promise<Match[]> {
  const matches: Match[] = [];
  for (const hunk of file.hunks) {
    const text = addedText(file, hunk).join('\n');
    const lineAt = (offset: number): number => hunk.newStart + text.slice(0, offset).split('\n').length - 1;
    for (const { start, end, kind } of await findSecrets(text)) {
      matches.push({ startLine: lineAt(start), endLine: lineAt(end - 1), detail: `This looks like ${kind}.` });
    }
  }
  return matches;
}
