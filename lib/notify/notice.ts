import { basename } from 'node:path';
import type { Change } from '../change/types.ts';
import { headline } from '../report/summary.ts';
import type { Severity } from '../review/severity.ts';
import type { Review } from '../review/types.ts';
import { clip, oneLine, plural, printable } from '../text/words.ts';
import { readCodeOwners } from './code-owners.ts';

/** What a webhook is told. It holds no lines of code, and is the body that a `json` webhook gets. */
export interface Notice {
  schema_version: 1;
  event: 'blocked' | 'test';
  repository: string;
  change: string;
  summary: string;
  findings: NoticeFinding[];
  /** Blocking findings that the list has no room for. */
  more_findings: number;
}

interface NoticeFinding {
  id: string;
  path: string;
  line: number;
  severity: Severity;
  rule_id: string;
  message: string;
  owners: string[];
  command: string;
}

/** Keeps a message under the 20 kB that Feishu and DingTalk take. */
const SHOWN_FINDINGS = 5;
const MESSAGE_CHARACTERS = 300;
const LINE_CHARACTERS = 500;

export async function blockNotice(review: Review, changes: Change[], root: string): Promise<Notice> {
  const ownersOf = changes[0] && (await readCodeOwners(changes[0].snapshot));
  const blocking = review.comments.filter((comment) => comment.blocking);
  const findings = blocking.slice(0, SHOWN_FINDINGS).map((comment) => ({
    id: comment.id,
    path: comment.path,
    line: comment.startLine,
    severity: comment.severity,
    rule_id: comment.ruleId,
    message: clip(oneLine(comment.message), MESSAGE_CHARACTERS),
    owners: ownersOf?.(comment.path) ?? [],
    command: `ocr-hooks ${comment.suggestion === undefined ? 'explain' : 'fix'} ${comment.id}`,
  }));
  return {
    schema_version: 1,
    event: 'blocked',
    repository: basename(root),
    change: clip(review.label, MESSAGE_CHARACTERS),
    summary: headline(review),
    findings,
    more_findings: blocking.length - findings.length,
  };
}

export function testNotice(root: string): Notice {
  return {
    schema_version: 1,
    event: 'test',
    repository: basename(root),
    change: 'a test',
    summary: 'Blocked reviews will be announced here',
    findings: [],
    more_findings: 0,
  };
}

export function noticeText({ repository, change, summary, findings, more_findings }: Notice): string {
  const lines = [
    `ocr-hooks in ${repository}, ${change}: ${summary}`,
    ...findings.flatMap(({ path, line, severity, rule_id, message, owners, command }) => [
      '',
      `${path}:${line} ${severity} (${rule_id})`,
      message,
      ...(owners.length > 0 ? [`Owner: ${owners.join(' ')}`] : []),
      `Run: ${command}`,
    ]),
    ...(more_findings > 0 ? ['', `And ${plural(more_findings, 'more blocking finding')}.`] : []),
  ];
  return lines.map((line) => clip(printable(line), LINE_CHARACTERS)).join('\n');
}
