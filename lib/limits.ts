const MB = 1024 * 1024;

/** Listed for users in docs/limits.md. */
export const LIMITS = {
  fileBytes: 50 * MB,
  changeBytes: 200 * MB,
  files: 50_000,
  pushedCommits: 50_000,
  patchLine: 5_000_000,
  parsedCharacters: 1 * MB,
  modelLineCharacters: 2000,
  yamlBytes: 1 * MB,
  yamlDepth: 64,
  yamlAliases: 1000,
  regexMs: 1000,
  gitSilenceMs: 60_000,
  cacheBytes: 20 * MB,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}
