export interface RuleFlags {
  /** More rule files or folders. */
  rules?: string[];
}
