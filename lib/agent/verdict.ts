import type { FileChange } from '../change/types.ts';
import type { Dropped, Finding } from '../review/types.ts';
import { clip, oneLine } from '../text/words.ts';
import type { Anchor } from './anchor.ts';
import { type Confirmation, evidenceOf } from './confirm.ts';
import { suggestionFrom } from './suggestion.ts';
import type { Claim } from './tools/reporting.ts';

export const AGENT_RULE = 'model/review';
const MESSAGE_CHARACTERS = 600;

export function messageIn(claim: Claim): string {
  return clip(oneLine(claim.content), MESSAGE_CHARACTERS);
}

/** The design's gate for one anchored claim. With no confirmation, the question could not be asked. */
export function verdictOn(
  { claim, anchor }: { claim: Claim; anchor: Anchor },
  file: FileChange,
  confirmation: Confirmation | undefined,
  minConfidence: number,
): Finding | Dropped {
  const message = messageIn(claim);
  const isReal = confirmation !== undefined && confirmation.real >= minConfidence;
  if (!isReal && claim.severity !== 'critical') {
    const reason = confirmation ? `not confirmed: ${confirmation.real.toFixed(2)}` : 'could not be confirmed';
    return { path: file.path, message, reason };
  }
  const isOverrated = isReal && claim.severity === 'critical' && (confirmation.critical ?? 0) < minConfidence;
  return {
    file,
    startLine: anchor.startLine,
    endLine: anchor.endLine,
    layer: 'agent',
    ruleId: AGENT_RULE,
    severity: isOverrated ? 'high' : claim.severity,
    category: claim.category ?? (SECURITY_WORDS.test(message) ? 'security' : 'bug'),
    message,
    suggestion: suggestionFrom(claim, file, anchor),
    confidence: Number((confirmation?.real ?? 0).toFixed(3)),
    advice: isReal ? undefined : 'unconfirmed',
    evidence: [
      `The agent reported it as ${claim.severity}, and its quote was found ${anchor.isRemoved ? 'among the removed lines' : 'at the change'}.`,
      ...(confirmation ? evidenceOf(confirmation, minConfidence) : ['The confirming question got no answer.']),
    ],
  };
}

/** A category in the tool's schema would cost every unit some tokens. */
const SECURITY_WORDS = /inject|attack|exploit|traversal|\bxss\b|\bcsrf\b|\bssrf\b|unauthori[sz]ed|vulnerab/i;
