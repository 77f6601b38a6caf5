import type { GitHub } from './client.ts';
import { undefinedOn } from './refusal.ts';
import type { PostedComment, PostedReview, User } from './types.ts';

export interface OwnPosts {
  reviews: PostedReview[];
  comments: PostedComment[];
}

/** What this token's owner has posted on the pull request. Anyone can copy a marker, so that alone proves nothing. */
export async function listOwnPosts(github: GitHub): Promise<OwnPosts> {
  // An app's token, such as a workflow's, is refused here; what it posts is by a bot.
  const self = await github.get<User>('/user').catch(undefinedOn(403));
  const isOwn = ({ user }: { user: User | null }): boolean =>
    self ? user?.login === self.login : user?.type === 'Bot';
  const pull = `pulls/${github.address.number}`;
  return {
    reviews: (await github.list<PostedReview>(`${pull}/reviews`)).filter(isOwn),
    comments: (await github.list<PostedComment>(`${pull}/comments`)).filter(isOwn),
  };
}
