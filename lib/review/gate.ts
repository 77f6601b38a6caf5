import { linesIn } from '../change/lines.ts';
import type { ReviewSettings } from '../config/types.ts';
import { maskedLines, maskSecrets } from '../secrets/mask.ts';
import { digestOf } from '../text/digest.ts';
import { clip } from '../text/words.ts';
import { reaches, SEVERITIES } from './severity.ts';
import type { Comment, Finding } from './types.ts';

const FRAME_MARGIN = 1;
const SHOWN_LINES = 40;
const SHOWN_COLUMNS = 1000;

/** Holds while lines move or are indented anew, and changes with the code. */
export function findingId(finding: Finding): string {
  const code = linesIn(finding.file.after, finding).map((line) => line.trim());
  return digestOf(finding.ruleId, finding.file.path, code).slice(0, 8);
}

export function blocks({ advice, severity }: Finding, settings: ReviewSettings): boolean {
  return !advice && reaches(severity, settings.block_on);
}

/** Decides what blocks, and masks secrets: nothing after this step sees the files. */
export async function applyGate(findings: Finding[], settings: ReviewSettings): Promise<Comment[]> {
  const comments = new Map<string, Comment>();
  for (const finding of findings) {
    const comment = await toComment(finding, settings);
    const key = `${comment.id} ${comment.startLine}`;
    const twin = comments.get(key);
    if (!twin || byGravity(comment, twin) < 0) comments.set(key, comment);
  }
  return [...comments.values()].sort(
    (a, b) => Number(a.path > b.path) - Number(a.path < b.path) || a.startLine - b.startLine || byGravity(a, b),
  );
}

function byGravity(a: Comment, b: Comment): number {
  return Number(b.blocking) - Number(a.blocking) || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

async function toComment(finding: Finding, settings: ReviewSettings): Promise<Comment> {
  const { file, ...rest } = finding;
  const lines = await maskedLines(file.after);
  const shown = (startLine: number, endLine: number): string[] =>
    linesIn(lines, { startLine, endLine: Math.min(endLine, startLine + SHOWN_LINES) }).map((line) =>
      clip(line, SHOWN_COLUMNS),
    );
  const firstLine = Math.max(1, finding.startLine - FRAME_MARGIN);
  const mask = async (text: string): Promise<string> => maskSecrets(text);
  return {
    ...rest,
    id: findingId(finding),
    path: file.path,
    message: await mask(finding.message),
    suggestion: finding.suggestion && (await mask(finding.suggestion)),
    evidence: await Promise.all(finding.evidence.map(mask)),
    related:
      finding.related &&
      (await Promise.all(finding.related.map(async (place) => ({ ...place, text: await mask(place.text) })))),
    code: shown(finding.startLine, finding.endLine).join('\n'),
    frame: { firstLine, lines: shown(firstLine, finding.endLine + FRAME_MARGIN) },
    blocking: blocks(finding, settings),
  };
}
