/** The parts of GitHub's replies that are read here. */

export interface User {
  login: string;
  type: string;
}

export interface Pull {
  state: 'open' | 'closed';
  draft?: boolean;
  /** Null once the account is deleted. */
  user: User | null;
  head: { sha: string };
  base: { sha: string; ref: string; repo?: { default_branch: string } };
  commits: number;
  changed_files: number;
}

export interface PullFile {
  filename: string;
  previous_filename?: string;
  status: 'added' | 'removed' | 'modified' | 'renamed' | 'copied' | 'changed' | 'unchanged';
  additions: number;
  deletions: number;
  /** Absent for a binary, a plain rename and a diff that GitHub finds too large. */
  patch?: string;
}

export interface Comparison {
  merge_base_commit: { sha: string };
}

export interface PostedReview {
  id: number;
  user: User | null;
  body: string;
  state: string;
  commit_id: string | null;
}

export interface PostedComment {
  id: number;
  user: User | null;
  body: string;
  path: string;
}
