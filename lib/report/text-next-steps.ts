import { EXIT } from '../errors.ts';
import { exitCodeOf } from '../review/review.ts';
import type { Comment, Review } from '../review/types.ts';
import { listSome, printable } from '../text/words.ts';
import { findOwnCommand } from './own-command.ts';
import type { Row } from './rows.ts';
import { placeOf } from './text-comment.ts';

type Step = [label: string, command: string];

const SHOWN_BLOCKERS = 3;
const LABEL_COLUMNS = 17;

/** The end of the output is all that stays on the screen, so it says again what blocks, and how to get past it. */
export function nextStepRows(review: Review, columns = Infinity): Row[] {
  if (exitCodeOf(review) === EXIT.pass) return [];
  const blockers = review.comments.filter((comment) => comment.blocking);
  const cause = listSome([...new Set(blockers.map(placeOf))], SHOWN_BLOCKERS) || 'on_incomplete is block';
  const action = review.hook?.replace('pre-', '');
  const sentence = `${action ? `The ${action} was stopped` : 'Stopped'}${blockers.length > 0 ? ' by' : ', because'} ${cause}.`;
  const steps = [...findingSteps(blockers), ...(action ? [skipStep(action)] : [])];
  return [{ lead: '  ', text: sentence }, ...stepRows(steps, columns)];
}

function findingSteps(blockers: Comment[]): Step[] {
  const fixable = blockers.find(({ suggestion }) => suggestion !== undefined);
  const subject = fixable ?? blockers[0];
  if (!subject) return [];
  const { name, alias } = findOwnCommand();
  const steps: (Step | undefined)[] = [
    alias ? ['Not on PATH, so:', printable(alias)] : undefined,
    fixable && ['Apply the fix:', `${name} fix ${subject.id}`],
    ['See why:', `${name} explain ${subject.id}`],
    ['If it is wrong:', `${name} dismiss ${subject.id} --reason "…"`],
  ];
  return steps.filter((step) => step !== undefined);
}

/** git's --no-verify would skip every other hook too. */
function skipStep(action: string): Step {
  return ['Skip this once:', `OCR_HOOKS_SKIP=1 git ${action} …`];
}

function stepRows(steps: Step[], columns: number): Row[] {
  const fitsBeside = steps.every(([, command]) => 2 + LABEL_COLUMNS + command.length <= columns);
  return steps.flatMap(([label, command]): Row[] => {
    const row: Row = { text: command, style: 'cyan', breaks: 'never' };
    if (fitsBeside) return [{ ...row, lead: `  ${label.padEnd(LABEL_COLUMNS)}` }];
    return [
      { lead: '  ', text: label },
      { ...row, lead: '    ' },
    ];
  });
}
