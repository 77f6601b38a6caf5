import type { FileChange, LineRange } from '../change/types.ts';
import type { Hook, ReviewSettings, Trust } from '../config/types.ts';
import type { Category, Severity } from './severity.ts';

export type Layer = 'rules' | 'slips' | 'agent';

export interface RelatedLocation {
  path: string;
  line: number;
  text: string;
}

/** What a layer reports, before the gate. Its text may still hold secrets. */
export interface Finding extends LineRange {
  file: FileChange;
  layer: Layer;
  ruleId: string;
  column?: number;
  severity: Severity;
  category: Category;
  message: string;
  /** Replaces the whole lines from startLine to endLine. */
  suggestion?: string;
  confidence: number;
  /** Why it cannot block, whatever its severity: "unconfirmed", "for a person to check". */
  advice?: string;
  /** How it came about, a step a line. */
  evidence: string[];
  related?: RelatedLocation[];
  url?: string;
  /** Set when it stands in this earlier commit, and no longer in the reviewed version. */
  commit?: string;
}

/** A finding that passed the gate: plain data, with secrets masked. */
export interface Comment extends Omit<Finding, 'file'> {
  id: string;
  path: string;
  /** The lines from startLine to endLine. */
  code: string;
  frame: { firstLine: number; lines: string[] };
  blocking: boolean;
}

export interface Dropped {
  path: string;
  message: string;
  reason: string;
}

export interface FileOutcome {
  path: string;
  state: 'reviewed' | 'excluded' | 'skipped';
  reason?: string;
  units: number;
}

export type StopReason = 'done' | 'gave-up' | 'max-steps' | 'max-tokens' | 'context-full' | 'repeating' | 'out-of-time';

/** What the agent was shown and what it did for one unit, with secrets masked. */
export interface Transcript extends LineRange {
  path: string;
  steps: { role: 'user' | 'assistant' | 'tool'; text: string; ms?: number }[];
  stop: StopReason | 'interrupted';
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  modelCalls: number;
  cacheHits: number;
  toolCalls: Record<string, number>;
  byLayer: Record<Layer, { tokens: number; ms: number }>;
}

export interface Review {
  label: string;
  hook?: Hook;
  status: 'complete' | 'partial' | 'failed' | 'skipped';
  verdict: 'pass' | 'block';
  settings: ReviewSettings;
  files: FileOutcome[];
  comments: Comment[];
  dismissed: (Comment & { reason: string })[];
  /** Reported by an earlier review, and gone since the code was edited. */
  resolved: Pick<Comment, 'id' | 'path' | 'ruleId' | 'message'>[];
  dropped: Dropped[];
  /** What the person should know besides the findings, such as a remedy for an incomplete review. */
  notes: string[];
  transcripts: Transcript[];
  model?: { name: string; digest: string; trust: Trust };
  usage: Usage;
  elapsedMs: number;
}
