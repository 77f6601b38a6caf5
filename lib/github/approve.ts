import { relative, resolve, sep } from 'node:path';
import { TEAM_FOLDER } from '../config/paths.ts';
import { configSchema } from '../config/schema.ts';
import { parseYaml, validate } from '../config/yaml.ts';
import { markdownText } from '../report/markdown-text.ts';
import { headline } from '../report/summary.ts';
import type { ReviewContext } from '../review/context.ts';
import type { Review } from '../review/types.ts';
import { objections } from './approval-rules.ts';
import type { GitHub } from './client.ts';
import type { OwnPosts } from './own-posts.ts';
import { getPull, type PullRequest } from './pull-request.ts';
import { undefinedOn } from './refusal.ts';

const APPROVAL_MARKER = '<!-- ocr-hooks:approval -->';

/** Approves the reviewed commit, or takes back an approval that no longer holds. Returns what was done. */
export async function autoApprove(
  review: Review,
  { github, pull, change }: PullRequest,
  earlier: OwnPosts,
  context: ReviewContext,
  rulePaths: string[] = [],
): Promise<string> {
  const commit = pull.head.sha;
  const ownAuthors = context.config.personal.github?.auto_approve_authors ?? [];
  const reasons = objections({
    review,
    files: change.files,
    reviewedCommit: commit,
    allowedAuthors: [...ownAuthors, ...(await teamAuthors(github))],
    settingPaths: settingPaths(context, rulePaths),
    pull: await getPull(github),
  });
  const reviews = `pulls/${github.address.number}/reviews`;
  const approvals = earlier.reviews.filter(
    ({ state, body }) => state === 'APPROVED' && body.startsWith(APPROVAL_MARKER),
  );
  if (reasons.length > 0) {
    const outcome = `Not approved: ${reasons.join('; ')}.`;
    // Unless a branch rule says otherwise, GitHub keeps an approval through later commits.
    for (const { id } of approvals) {
      await github.write('PUT', `${reviews}/${id}/dismissals`, { event: 'DISMISS', message: markdownText(outcome) });
    }
    return approvals.length > 0 ? `${outcome} The earlier approval was withdrawn.` : outcome;
  }
  if (!approvals.some((approval) => approval.commit_id === commit)) {
    const body = `${APPROVAL_MARKER}\nocr-hooks approved ${commit}. ${headline(review)}.`;
    await github.write('POST', reviews, { commit_id: commit, event: 'APPROVE', body });
  }
  return `Approved ${commit.slice(0, 8)}.`;
}

/** From the default branch on GitHub: in CI, the working tree is the author's own work. */
async function teamAuthors(github: GitHub): Promise<string[]> {
  for (const path of [`${TEAM_FOLDER}/config.yaml`, `${TEAM_FOLDER}/config.yml`]) {
    const text = await github.file(path).catch(undefinedOn(404));
    const [source] = parseYaml(text ?? '', `${path} on the default branch`);
    if (source) return validate(configSchema, source).github?.auto_approve_authors ?? [];
  }
  return [];
}

function settingPaths({ repo, config }: ReviewContext, rulePaths: string[]): string[] {
  const root = repo?.root ?? '';
  const { guidance = [], schemas = [], design_tokens } = config.merged;
  const configured = [...guidance, ...schemas.map(({ schema }) => schema), design_tokens ?? []].flat();
  const absolute = [...configured.map((path) => resolve(root, path)), ...rulePaths.map((path) => resolve(path))];
  return absolute.map((path) => relative(root, path).split(sep).join('/'));
}
