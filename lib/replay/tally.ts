import type { ReplayedCommit } from './replay.ts';

export interface Tally {
  commits: number;
  blocked: number;
  /** Passed, with findings. */
  warned: number;
  incomplete: number;
}

export interface RuleTally {
  ruleId: string;
  commits: number;
  findings: number;
  blocked: number;
}

export function tally(commits: ReplayedCommit[]): Tally {
  return {
    commits: commits.length,
    blocked: commits.filter((commit) => commit.verdict === 'block').length,
    warned: commits.filter((commit) => commit.verdict === 'pass' && commit.comments.length > 0).length,
    incomplete: commits.filter((commit) => commit.gaps.length > 0).length,
  };
}

/** The rule that spoke on most commits comes first. */
export function tallyByRule(commits: ReplayedCommit[]): RuleTally[] {
  const ruleIds = new Set(commits.flatMap((commit) => commit.comments.map((comment) => comment.ruleId)));
  const tallies = Array.from(ruleIds, (ruleId) => {
    const found = commits.map((commit) => commit.comments.filter((comment) => comment.ruleId === ruleId));
    return {
      ruleId,
      commits: found.filter((comments) => comments.length > 0).length,
      findings: found.flat().length,
      blocked: found.filter((comments) => comments.some((comment) => comment.blocking)).length,
    };
  });
  return tallies.sort((a, b) => b.commits - a.commits || a.ruleId.localeCompare(b.ruleId));
}
