import type { FileChange } from '../change/types.ts';
import type { Finding } from '../review/types.ts';
import type { Slip } from './find.ts';
import type { Passage } from './passage.ts';
import type { Rival } from './rivals.ts';

export const SLIP_RULE = 'model/slip';

export function mendedLine({ added, text }: Passage, rival: Rival): { line: number; column: number; text: string } {
  const { line = 0, start = 0, end = 0 } = added.findLast((each) => each.start <= rival.start) ?? {};
  const mended = text.slice(start, rival.start) + rival.text + text.slice(rival.end, end);
  return { line, column: rival.start - start + 1, text: mended };
}

export function findingOf(slip: Slip, passage: Passage, file: FileChange): Finding {
  const { line, column, text } = mendedLine(passage, slip);
  const written = passage.text.slice(slip.start, slip.end);
  return {
    file,
    startLine: line,
    endLine: line,
    column,
    layer: 'slips',
    ruleId: SLIP_RULE,
    severity: 'medium',
    category: 'bug',
    message: `\`${written}\` looks like a slip: the code around it suggests \`${slip.text}\`.`,
    suggestion: text,
    confidence: Number(slip.chance.toFixed(3)),
    evidence: [
      `Reading the new code as plain text, the model expected \`${slip.text}\` here with probability ${slip.chance.toFixed(2)}.`,
      `With it, this and the following code gain ${slip.gain.toFixed(1)} in log-likelihood.`,
    ],
  };
}
