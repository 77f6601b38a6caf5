import { hintsFor } from '../analysis/hints.ts';
import { memoryHintsFor } from '../memory/hints.ts';
import type { ReviewContext } from '../review/context.ts';
import { guidanceFor } from '../rules/guidance.ts';
import { concernsOf } from '../units/concerns.ts';
import type { PlannedUnit } from '../units/plan.ts';
import { renderUnit, withoutLineNumbers } from '../units/render.ts';

export interface Briefing {
  /** The agent's first message. */
  task: string;
  /** The code and the facts about it, which is what a claim is checked against. */
  evidence: string;
  /** What the review depends on. Line numbers and history are left out, since they change while the code does not. */
  identity: string;
}

export async function briefingFor({ unit, change }: PlannedUnit, context: ReviewContext): Promise<Briefing> {
  const { file, hunks } = unit;
  const [code, guidance, { facts, background }, memories] = await Promise.all([
    renderUnit(unit),
    guidanceFor(file.path, context),
    hintsFor(file, unit, change, context),
    memoryHintsFor(file.path, context),
  ]);
  const concerns = concernsOf(file, hunks);
  const lead = guidance && `The team's guidance:\n${guidance}`;
  const evidence = paragraphs(lead, code, facts.join('\n'));
  const focus = concerns.length > 0 ? `Also check: ${concerns.join(', ')}.` : '';
  return {
    task: paragraphs(evidence, [...background, ...memories, focus].filter(Boolean).join('\n')),
    evidence,
    identity: paragraphs(lead, withoutLineNumbers(code), facts.join('\n').replace(/(?<=\w):\d+\b/g, '')),
  };
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join('\n\n');
}
