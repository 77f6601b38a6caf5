import { isCredentialFile, isProse } from '../../change/file-kind.ts';
import { linesIn } from '../../change/lines.ts';
import type { FileChange, Hunk, LineRange } from '../../change/types.ts';
import type { Severity } from '../../review/severity.ts';
import { fromEnvironment } from '../../secrets/from-environment.ts';
import { isDummy } from '../../secrets/placeholders.ts';
import { findSecrets } from '../../secrets/scan.ts';
import type { Secret } from '../../secrets/types.ts';
import type { CheckContext, Match } from '../types.ts';

const PART_OF_KEY = /^\W*([A-Za-z0-9+/=]{4,100}|(BEGIN|END) [A-Z ]+)(\\n|\W)*$/;
const KEY_LINES = 200;
const SAMPLE_FILE = /(^|\/)(examples?|samples?|demos?|docs?)\/|.[._-](example|sample|template|dist)(\.\w+)?$/i;

export async function secrets({ file }: CheckContext): Promise<Match[]> {
  const matches: Match[] = [];
  for (const hunk of file.hunks.filter(({ newCount }) => newCount > 0)) {
    const range = withWholeKeys(file, hunk);
    const text = linesIn(file.after, range).join('\n');
    let [line, lineStart] = [range.startLine, 0];
    for (const secret of await findSecrets(text)) {
      while (lineStart + lengthOf(file, line) < secret.start) lineStart += lengthOf(file, line++) + 1;
      const value = text.slice(secret.start, secret.end);
      const endLine = line + value.split('\n').length - 1;
      const severity = severityOf(secret, value, file, line);
      if (!severity || endLine < hunk.newStart || line >= hunk.newStart + hunk.newCount) continue;
      const column = secret.start - lineStart;
      const suggestion = fromEnvironment(file, line, column, column + value.length);
      const detail = `This looks like ${secret.kind}.`;
      matches.push({ startLine: line, endLine, column: column + 1, severity, detail, suggestion });
    }
  }
  return matches;
}

function lengthOf({ after }: FileChange, line: number): number {
  return after[line - 1]?.length ?? Infinity;
}

/** When a private key is replaced, its first and last lines stay as they were. */
function withWholeKeys({ after }: FileChange, { newStart, newCount }: Hunk): LineRange {
  const reach = (from: number, step: number): number => {
    let line = from;
    const continues = (text = ''): boolean => text.length < 200 && PART_OF_KEY.test(text);
    while (Math.abs(line - from) < KEY_LINES && continues(after[line - 1]) && continues(after[line - 1 + step])) {
      line += step;
    }
    return line;
  };
  return { startLine: reach(newStart, -1), endLine: reach(newStart + newCount - 1, 1) };
}

/** Nothing for a dummy. Tests and examples make their own keys and passwords, but no service's tokens. */
function severityOf({ proof }: Secret, value: string, file: FileChange, line: number): Severity | undefined {
  if (file.isTest || isProse(file.language) || SAMPLE_FILE.test(file.path)) {
    const text = file.after[line - 1] ?? '';
    if (proof === 'doubtful' || isDummy(value, text.length < 1000 ? text : '')) return undefined;
    if (proof === 'random') return 'low';
  }
  return proof === 'doubtful' && !isCredentialFile(file.path) ? 'high' : 'critical';
}
