import { toJsonText } from '../report/json.ts';
import type { Paint } from '../report/paint.ts';
import type { Comment } from '../review/types.ts';
import { clip, oneLine, plural, printable } from '../text/words.ts';
import type { ReplayedCommit } from './replay.ts';
import { tally, tallyByRule } from './tally.ts';

const SCHEMA_VERSION = 1;
const SUBJECT_COLUMNS = 72;

export function commitLine(commit: ReplayedCommit, paint: Paint): string {
  const [tone, outcome] = outcomeOf(commit);
  const subject = printable(clip(commit.subject, SUBJECT_COLUMNS));
  return `${commit.id.slice(0, 8)} ${paint(tone, outcome.padEnd('incomplete'.length))} ${subject}`;
}

function outcomeOf(commit: ReplayedCommit): ['red' | 'yellow' | 'green', string] {
  if (commit.verdict === 'block') return ['red', 'blocked'];
  if (commit.comments.length > 0) return ['yellow', 'warned'];
  return commit.gaps.length > 0 ? ['yellow', 'incomplete'] : ['green', 'passed'];
}

export function findingLine({ path, startLine, severity, ruleId, message }: Comment): string {
  return printable(`  ${path}:${startLine} ${severity} ${ruleId}: ${oneLine(message)}`);
}

export function gapLine(gap: string): string {
  return printable(`  Not fully reviewed: ${oneLine(gap)}`);
}

export function totalsLine(commits: ReplayedCommit[]): string {
  const { blocked, warned, incomplete } = tally(commits);
  const share = (count: number): string => (count > 0 ? ` (${((100 * count) / commits.length).toFixed(1)}%)` : '');
  const counts = `${blocked} blocked${share(blocked)}, ${warned} warned${share(warned)}, ${incomplete} incomplete`;
  return `${plural(commits.length, 'commit')}: ${counts}`;
}

export function ruleTable(commits: ReplayedCommit[]): string[] {
  const rows = tallyByRule(commits).map((rule) => [rule.commits, rule.blocked, rule.findings, printable(rule.ruleId)]);
  if (rows.length === 0) return [];
  return [['commits', 'blocked', 'findings', 'rule'], ...rows].map((cells) =>
    cells.map((cell, index) => (index < cells.length - 1 ? `${cell}`.padStart('findings'.length) : cell)).join('  '),
  );
}

export function replayAsJson(commits: ReplayedCommit[]): string {
  return toJsonText({
    schema_version: SCHEMA_VERSION,
    summary: tally(commits),
    by_rule: tallyByRule(commits).map(({ ruleId, ...counts }) => ({ rule_id: ruleId, ...counts })),
    commits: commits.map(({ id, subject, verdict, comments, gaps }) => ({
      commit: id,
      subject,
      verdict,
      not_reviewed: gaps,
      comments: comments.map((comment) => ({
        id: comment.id,
        path: comment.path,
        start_line: comment.startLine,
        end_line: comment.endLine,
        severity: comment.severity,
        rule_id: comment.ruleId,
        content: comment.message,
        blocking: comment.blocking,
      })),
    })),
  });
}
