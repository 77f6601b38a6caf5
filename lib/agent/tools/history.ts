import * as z from 'zod/mini';
import { blameLines, recentCommits } from '../../analysis/history.ts';
import { removedRange } from '../../change/lines.ts';
import { clip } from '../../text/words.ts';
import { defineTool, listHits, type Tool, type ToolContext } from './tool.ts';

const LOGGED_COMMITS = 10;
const SUBJECT_CHARACTERS = 120;

/** History explains old code, so it is of use only where some was removed or rewritten. */
function rewritesOldCode({ unit, change, review }: ToolContext): boolean {
  return Boolean(review.repo && change.snapshot.head) && unit.hunks.some(({ oldCount }) => oldCount > 0);
}

export const gitLog: Tool = defineTool({
  name: 'git_log',
  description: "This file's last commits",
  parameters: z.object({}),
  applies: rewritesOldCode,
  isExtra: true,
  isLeftOutOfCache: true,
  async run(_, { unit: { file }, change, review: { repo } }) {
    const { head } = change.snapshot;
    const path = change.commits.length > 0 ? file.path : file.oldPath;
    const commits = repo && head ? await recentCommits(repo, head, LOGGED_COMMITS, path) : [];
    const lines = commits.map(({ date, subject }) => `${date} ${clip(subject, SUBJECT_CHARACTERS)}`);
    return listHits(lines, 'The file has no history.');
  },
});

export const gitBlame: Tool = defineTool({
  name: 'git_blame',
  description: 'Commits that wrote the removed lines',
  parameters: z.object({}),
  applies: rewritesOldCode,
  isExtra: true,
  isLeftOutOfCache: true,
  async run(_, { unit: { file, hunks }, change, review: { repo } }) {
    const [first] = change.commits;
    const before = first ? `${first}^` : change.snapshot.head;
    const removed = hunks.filter(({ oldCount }) => oldCount > 0).map(removedRange);
    const origins = repo && before ? await blameLines(repo, before, file.oldPath, removed) : [];
    const lines = origins.map(({ line, subject }) => `from old line ${line}: ${clip(subject, SUBJECT_CHARACTERS)}`);
    return listHits(lines, 'Those lines have no history.');
  },
});
