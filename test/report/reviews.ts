import { DEFAULT_REVIEW } from '../../lib/config/defaults.ts';
import { FORMATS } from '../../lib/report/formats.ts';
import { Ledger } from '../../lib/review/ledger.ts';
import type { Comment, Review } from '../../lib/review/types.ts';

export function comment(fields: Partial<Comment> = {}): Comment {
  return {
    id: '3f9a1c2e',
    path: 'src/a.js',
    startLine: 2,
    endLine: 2,
    layer: 'rules',
    ruleId: 'team/no-eval',
    severity: 'critical',
    category: 'security',
    message: 'Do not call `eval`.',
    confidence: 1,
    evidence: [],
    code: 'eval(text);',
    frame: { firstLine: 1, lines: ['// before', 'eval(text);'] },
    blocking: true,
    ...fields,
  };
}

export function review(fields: Partial<Review> = {}): Review {
  return {
    label: 'staged changes',
    status: 'complete',
    verdict: fields.comments?.some((found) => found.blocking) ? 'block' : 'pass',
    settings: DEFAULT_REVIEW,
    files: [{ path: 'src/a.js', state: 'reviewed', units: 1 }],
    comments: [],
    dismissed: [],
    resolved: [],
    dropped: [],
    notes: [],
    transcripts: [],
    usage: new Ledger().usage,
    elapsedMs: 100,
    ...fields,
  };
}

/** A review with `text` in each place that the formats take from outside; `inComment` and `inReview` add more. */
export function reviewFullOf(text: string, inComment: Partial<Comment> = {}, inReview: Partial<Review> = {}): Review {
  const found = comment({
    ...{ path: text, ruleId: text, message: text, code: text, suggestion: text, advice: text, blocking: false },
    related: [{ path: text, line: 1, text }],
    ...inComment,
  });
  return review({
    label: text,
    status: 'partial',
    files: [{ path: text, state: 'skipped', reason: text, units: 0 }],
    comments: [found],
    dismissed: [{ ...found, reason: text }],
    resolved: [found],
    notes: [text],
    ...inReview,
  });
}

export const INCOMPLETE: Partial<Review> = {
  status: 'partial',
  files: [{ path: 'src/a.js', state: 'skipped', reason: 'out of time', units: 1 }],
};

export async function render(format: string, result: Review, options = {}): Promise<string> {
  return (await FORMATS[format]())(result, { color: false, verbose: false, ...options });
}
