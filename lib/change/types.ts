/** One version of the repository. Only regular files are visible: no symlinks, submodules or binaries. */
export interface Snapshot {
  /** The commit whose history leads to this version; absent before the first commit. */
  head?: string;
  list(): Promise<string[]>;
  /** The text of each path that exists in this version. */
  read(paths: string[]): Promise<Map<string, string>>;
  search(query: SearchQuery): Promise<SearchHit[]>;
}

export interface SearchQuery {
  /** A line matches if it holds any of these. */
  texts: string[];
  ignoreCase?: boolean;
  wholeWord?: boolean;
  /** Only the paths are needed, so a file's hits may come as one, with no line or text. */
  pathsOnly?: boolean;
}

export interface SearchHit {
  path: string;
  line: number;
  text: string;
}

/** A run of replaced lines, with no context. Starts count from 1; an empty side starts at the line after the gap. */
export interface Hunk {
  oldStart: number;
  oldCount: number;
  newStart: number;
  newCount: number;
}

export interface LineRange {
  startLine: number;
  endLine: number;
}

/** Why a file got less than a whole review. `excluded` is by design; `skipped` makes the review incomplete. */
export interface Omission {
  state: 'excluded' | 'skipped';
  reason: string;
}

export interface FileChange {
  path: string;
  oldPath: string;
  status: 'added' | 'modified' | 'renamed' | 'deleted';
  /** Lines without their endings. */
  before: string[];
  after: string[];
  hunks: Hunk[];
  language: string;
  isTest: boolean;
  /** Set when there is no text to read, as in a binary or a submodule. */
  unread?: Omission;
  /** Only the lines that a patch showed are known; the others are blank. */
  fragmentary?: boolean;
}

export interface Change {
  /** For people: "staged changes", "refs/heads/fix". */
  label: string;
  snapshot: Snapshot;
  files: FileChange[];
  /** The commits that make up the change, oldest first; empty for uncommitted work. */
  commits: string[];
  /** The branch being pushed. */
  branch?: string;
}

/** What the model sees at once: some hunks of one file, inside their enclosing function. */
export interface Unit extends LineRange {
  file: FileChange;
  hunks: Hunk[];
  /** The unchanged lines shown with the hunks. */
  context: LineRange[];
  functionName?: string;
}
