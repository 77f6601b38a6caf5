import type { Session } from '../model/session.ts';
import { PROMPTS } from './prompts.ts';
import { chanceOfYes } from './question.ts';

export interface Confirmation {
  real: number;
  /** Asked only of a real defect that may be critical. */
  critical?: number;
}

export interface Accusation {
  /** The unit, and what the agent read besides. */
  shown: string;
  code: string;
  message: string;
  mayBeCritical: boolean;
}

/** The second opinion that a model's finding needs. It sees the claim and the code, but none of the reasoning. */
export async function confirm(session: Session, accusation: Accusation, minConfidence: number): Promise<Confirmation> {
  const { shown, code, message, mayBeCritical } = accusation;
  const evidence = `${shown}\n\nA reviewer points at:\n${code}\nand claims: ${message}`;
  const real = await chanceOfYes(session, { evidence, ask: PROMPTS.isReal, opposite: PROMPTS.isNotReal });
  if (real < minConfidence || !mayBeCritical) return { real };
  const critical = await chanceOfYes(session, { evidence, ask: PROMPTS.isCritical, opposite: PROMPTS.isNotCritical });
  return { real, critical };
}

export function evidenceOf({ real, critical }: Confirmation, minConfidence: number): string[] {
  const answer = (chance: number): string => `yes with confidence ${chance.toFixed(2)}, of ${minConfidence} needed`;
  return [
    `Asked separately whether the defect is real: ${answer(real)}.`,
    ...(critical === undefined ? [] : [`Asked whether it is critical: ${answer(critical)}.`]),
  ];
}
