import type { Paint } from '../report/paint.ts';
import { layOut } from '../report/rows.ts';
import { detailRows, headRows } from '../report/text-comment.ts';
import type { Transcript } from '../review/types.ts';
import { clip, oneLine, plural, printable, seconds } from '../text/words.ts';
import { transcriptOf } from './details.ts';
import type { StoredFinding } from './lookup.ts';
import { factsOf, type ReviewRecord, shownTime } from './record.ts';

const STEP_LINES = 12;
const STEP_COLUMNS = 200;

export const SPEAKERS: Record<Transcript['steps'][number]['role'], string> = {
  user: 'Prompt',
  assistant: 'Model',
  tool: 'Tool result',
};

export interface EvidenceOptions {
  paint: Paint;
  verbose: boolean;
  /** Set if the team's file dismisses the finding now. */
  dismissalReason?: string;
}

/** How a finding came about, from what its review stored. Nothing is run again. */
export async function evidenceLines(stored: StoredFinding, options: EvidenceOptions): Promise<string[]> {
  const { name, record, details, comment, resolvedBy } = stored;
  const { paint, dismissalReason } = options;
  const section = (title: string, lines: string[]): string[] => [
    '',
    paint('bold', title),
    ...lines.map((line) => `  ${printable(line)}`.trimEnd()),
  ];
  const history = section('History', [
    `Last reported ${when(record)}: ${[record.label, ...factsOf(record)].join(' · ')}`,
    ...(resolvedBy ? [`Resolved by an edit, ${when(resolvedBy)}`] : []),
    ...(dismissalReason ? [`Dismissed: ${oneLine(dismissalReason)}`] : []),
  ]);
  if (!comment || !details) {
    const gone = 'The evidence is no longer kept. Review that change again to see it.';
    return [printable(`${name.path} ${name.ruleId} · ${name.id}`), printable(name.message), gone, ...history];
  }

  const { model } = details;
  const steps = comment.evidence.map(oneLine);
  if (model && (comment.layer !== 'rules' || comment.confidence < 1)) {
    const judge = `${model.name} (digest ${model.digest.slice(0, 12)}, trust ${model.trust})`;
    steps.push(`Confidence ${Number(comment.confidence.toFixed(3))}, by ${judge}.`);
  }
  const transcript = transcriptOf(comment, details);
  return [
    (await layOut([...headRows(comment, paint), ...detailRows(comment, paint)], paint)).trimEnd(),
    ...section(
      'Evidence',
      steps.map((step, index) => `${index + 1}. ${step}`),
    ),
    ...(transcript ? section(`Agent transcript (${transcript.stop})`, transcriptLines(transcript, options)) : []),
    ...history,
  ];
}

function when(record: ReviewRecord): string {
  return `${shownTime(record)} UTC`;
}

function transcriptLines({ steps }: Transcript, { verbose }: EvidenceOptions): string[] {
  return steps.flatMap(({ role, text, ms }) => {
    const lines = text.trimEnd().split('\n');
    const shown = verbose ? lines : lines.slice(0, STEP_LINES).map((line) => clip(line, STEP_COLUMNS));
    const hidden = lines.length - shown.length;
    return [
      `${SPEAKERS[role]}${ms === undefined ? '' : ` (${seconds(ms)})`}:`,
      ...shown.map((line) => `  ${line}`),
      ...(hidden > 0 ? [`  … ${plural(hidden, 'more line')}; --verbose shows all.`] : []),
    ];
  });
}
