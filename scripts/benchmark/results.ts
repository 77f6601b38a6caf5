import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../lib/errors.ts';
import { readLines } from './cases.ts';

const VERSION = 1;
const ROW_START = `{"benchmark_version":${VERSION},`;

export interface ReviewComment {
  path: string;
  start_line: number;
  end_line: number;
  severity: string;
  content: string;
  layer?: string;
  rule_id?: string;
  blocking?: boolean;
}

/** What one reviewer made of one case. */
export interface Outcome {
  /** The review's own status, or `timed out`. */
  status: string;
  comments: ReviewComment[];
  /** Absent when the reviewer was stopped before it said. */
  tokens?: number;
  ms: number;
  byLayer: Record<string, { tokens: number; elapsed_ms: number }>;
  warnings: string[];
}

export interface Reviewer {
  name: string;
  /** The model and options. Results are reused only for the same set-up. */
  setup: string;
  /** `folder` is a repository with the case staged, and `home` an empty folder. */
  review(folder: string, home: string): Outcome | Promise<Outcome>;
}

/** The saved outcomes of this reviewer and set-up, by case id. */
export function readOutcomes(file: string, { name, setup }: Reviewer): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  for (const [index, line] of (existsSync(file) ? readLines(file) : []).entries()) {
    if (!ROW_START.startsWith(line.slice(0, ROW_START.length))) {
      throw new UserError(`${file}:${index + 1} is not a result of this benchmark. Give --results another file.`);
    }
    try {
      const row = JSON.parse(line);
      if (row.reviewer === name && row.setup === setup) outcomes.set(row.id, row);
    } catch {
      // A stop cut this row short, so its case runs again.
    }
  }
  return outcomes;
}

export function saveOutcome(file: string, { name, setup }: Reviewer, id: string, outcome: Outcome): void {
  mkdirSync(dirname(file), { recursive: true });
  const endsMidRow = existsSync(file) && /[^\n]$/.test(readFileSync(file, 'utf8'));
  const row = { benchmark_version: VERSION, id, reviewer: name, setup, ...outcome };
  appendFileSync(file, `${endsMidRow ? '\n' : ''}${JSON.stringify(row)}\n`);
}
