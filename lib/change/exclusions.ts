import { decidingGlob } from '../text/globs.ts';
import type { FileChange } from './types.ts';

export interface Exclusion {
  reason: string;
  /** The built-in exclusions still get the secret scan; the team's own skip everything. */
  scanSecrets: boolean;
}

const BUILT_IN: [reason: string, path: RegExp][] = [
  ['lock file', /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|[^/]+\.lock(file)?)$/],
  ['vendored', /(^|\/)(node_modules|bower_components|vendor|third[_-]party|site-packages|\.venv|\.yarn)\//],
  [
    'generated',
    /(^|\/)(dist|__generated__|__snapshots__)\/|\.(min\.(js|css)|map|snap|pb\.go|generated\.\w+)$|_pb2\.py$/,
  ],
];

const GENERATED_HEADER = /^\W{1,6}(Code generated .* DO NOT EDIT|@generated\b)/;

export function builtInExclusion(path: string): string | undefined {
  return BUILT_IN.find(([, pattern]) => pattern.test(path))?.[0];
}

export function exclusionOf(file: FileChange, patterns: string[], path: string = file.path): Exclusion | undefined {
  const glob = decidingGlob(path, patterns);
  // A `!glob` also brings back what is excluded by default.
  if (glob) return glob.startsWith('!') ? undefined : { reason: 'exclude_patterns', scanSecrets: false };
  const builtIn = builtInExclusion(path);
  if (builtIn) return { reason: builtIn, scanSecrets: true };
  const generated = file.after.slice(0, 5).some((line) => GENERATED_HEADER.test(line.slice(0, 200)));
  return generated ? { reason: 'generated', scanSecrets: true } : undefined;
}
