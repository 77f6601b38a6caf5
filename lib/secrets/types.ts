export interface Secret {
  /** Offsets of the secret value in the scanned text. */
  start: number;
  end: number;
  /** What it looks like: "a GitHub token". */
  kind: string;
  /**
   * `issued`: its form shows that a service made it. `random`: a key that anyone can make, for a test too.
   * `doubtful`: it may be a secret, or public by design.
   */
  proof: 'issued' | 'random' | 'doubtful';
}
