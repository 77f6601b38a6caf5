import type { NapiConfig } from '@ast-grep/napi';
import type { Change, FileChange, LineRange } from '../change/types.ts';
import type { Config } from '../config/types.ts';
import type { Category, Severity } from '../review/severity.ts';
import type { Finding, RelatedLocation } from '../review/types.ts';

/** New code alone, or a change to one file, with any other files that it needs. */
export type Example =
  string | { path?: string; before?: string; after: string; files?: Record<string, string>; config?: unknown };

export interface Rule {
  id: string;
  description: string;
  severity: Severity;
  category: Category;
  languages?: string[];
  paths?: string[];
  exclude?: string[];
  url?: string;
  pattern?: string;
  ast?: NapiConfig;
  /** Names a built-in check, for what no pattern can express. */
  check?: string;
  /** The rule runs only where a changed line (for `ast`, or one near it) holds one of these, in any letter case. */
  keywords?: string[];
  /** The gravest that it gets in a test file. */
  in_tests?: Severity | 'off';
  ask?: string;
  /** The entry without a path is the default. */
  scope?: { path?: string[]; values: string[] }[];
  fix?: string;
  human?: boolean;
  examples?: { bad?: Example[]; good?: Example[] };
  /** `file:line` of its definition. */
  origin: string;
}

/** Lines of the new file. The engine keeps a match only if it touches a changed line. */
export interface Match extends LineRange {
  column?: number;
  /** Follows the rule's description. */
  detail?: string;
  /** Replaces the whole lines. */
  suggestion?: string;
  /** A milder severity than the rule's, for a less certain match. */
  severity?: Severity;
  related?: RelatedLocation[];
  /** It is about the file itself, and holds even where no line changed, as in a rename or a binary. */
  wholeFile?: boolean;
}

/** One rule's matches in one file, or why it could not run. */
export type Outcome = Match[] | Error;

export interface CheckContext {
  file: FileChange;
  change: Change;
  config: Config;
  /** The working tree, which holds the files that the config names. Absent for an example. */
  root?: string;
}

export type Check = (context: CheckContext) => Match[] | Promise<Match[]>;

/** A rule's match that counts only if the model answers yes. */
export interface Question {
  finding: Finding;
  ask: string;
}
