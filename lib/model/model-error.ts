export type Fault =
  /** Nothing more can be asked in this run. */
  | 'unreachable'
  | 'missing'
  | 'refused'
  | 'cold'
  | 'timeout'
  | 'broken'
  /** This request failed, and another may not. */
  | 'overflow'
  | 'unsupported'
  | 'bad-reply';

/** The message is a short reason, fit to stand beside a file's name. */
export class ModelError extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
    readonly remedy = '',
  ) {
    super(message);
  }

  get endsRun(): boolean {
    return !['overflow', 'unsupported', 'bad-reply'].includes(this.fault);
  }
}

export function isFault(error: unknown, ...faults: Fault[]): error is ModelError {
  return error instanceof ModelError && faults.includes(error.fault);
}

export function badReply(what: string): ModelError {
  return new ModelError('bad-reply', what, 'Run `ocr-hooks doctor`, and look at the log of the model server.');
}

export function outOfTime(): ModelError {
  return new ModelError('timeout', 'out of time');
}

export function overflow(): ModelError {
  const remedy = 'Raise model.context_tokens, or lower review.hunk_size_limit.';
  return new ModelError('overflow', "too long for the model's context", remedy);
}
