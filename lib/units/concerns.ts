import { addedText, removedText } from '../change/lines.ts';
import type { FileChange, Hunk } from '../change/types.ts';

interface Concern {
  /** What the model is told to check. */
  check: string;
  trigger: RegExp;
  risk: number;
}

const CONCERNS: Concern[] = [
  {
    check: 'security',
    trigger: /auth|passw|token|secret|permission|admin|session|cookie|crypt|exec|eval|query|sql|html|redirect|req\./i,
    risk: 4,
  },
  { check: 'data loss', trigger: /delete|remove|drop|truncate|unlink|write|commit|rollback|\brm\b/i, risk: 3 },
  { check: 'conditions and bounds', trigger: /\b(if|while|switch|case|match)\b|[!=<>]=|&&|\|\||\w\[\w/, risk: 2 },
  { check: 'error handling', trigger: /\b(try|catch|except|throw|raise|err|error|unwrap|finally|defer)\b/i, risk: 2 },
  {
    check: 'concurrency',
    trigger: /\b(async|await|go func|chan|synchronized)\b|mutex|\block|thread|promise/i,
    risk: 2,
  },
  { check: 'needless work in loops', trigger: /\b(for|while|forEach|loop)\b/, risk: 1 },
];

const DECLARATIVE = ['json', 'yaml', 'toml', 'xml', 'css', 'html', 'other'];
const SAMPLED_CHARACTERS = 20_000;

export function isDeclarative(language: string): boolean {
  return DECLARATIVE.includes(language);
}

/** The concerns share one reading of the code; those that the changed lines do not raise are left unsaid. */
export function concernsOf(file: FileChange, hunks: Hunk[]): string[] {
  return raisedBy(file, hunks).map((concern) => concern.check);
}

/** Only an order: higher goes to the model first. */
export function riskOf(file: FileChange, hunks: Hunk[]): number {
  const raised = raisedBy(file, hunks).reduce((sum, concern) => sum + concern.risk, 1);
  const altersOldCode = hunks.some((hunk) => hunk.oldCount > 0);
  const weight = file.isTest || isDeclarative(file.language) ? 0.1 : 1;
  return (raised + (altersOldCode ? 2 : 0)) * weight;
}

function raisedBy(file: FileChange, hunks: Hunk[]): Concern[] {
  const changed = hunks.flatMap((hunk) => [...removedText(file, hunk), ...addedText(file, hunk)]);
  const sample = changed.join('\n').slice(0, SAMPLED_CHARACTERS);
  return CONCERNS.filter((concern) => concern.trigger.test(sample));
}
