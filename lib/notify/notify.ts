import { spawn } from 'node:child_process';
import type { Change } from '../change/types.ts';
import { isSwitchedOn } from '../config/switches.ts';
import { messageOf } from '../errors.ts';
import type { Repository } from '../git/repository.ts';
import { packageRoot, programPath } from '../package-root.ts';
import type { ReviewContext } from '../review/context.ts';
import type { Review } from '../review/types.ts';
import { lastFailure, wasJustSent } from './deliveries.ts';
import { blockNotice, type Notice } from './notice.ts';
import { nameOf, obstacleTo, type Target, targetsIn } from './targets.ts';

/** What the sending process reads from its stdin. */
export interface Dispatch {
  notice: Notice;
  targets: Target[];
  stateDir: string;
}

/** Never holds up the verdict and never throws: whatever goes wrong becomes a note of the review. */
export async function notifyOfBlock(review: Review, changes: Change[], { repo, config }: ReviewContext): Promise<void> {
  if (!repo) return;
  const ready: Target[] = [];
  for (const target of targetsIn(config)) {
    const obstacle = obstacleTo(target, repo, config);
    if (obstacle) review.notes.push(`Nothing was sent to ${nameOf(target)}: ${obstacle}.`);
    else ready.push(target);
  }
  for (const target of ready) {
    const failure = lastFailure(repo.stateDir, target);
    if (failure)
      review.notes.push(`The last message to ${nameOf(target)} failed (${failure}). Try \`ocr-hooks notify\`.`);
  }
  try {
    if (ready.length > 0) dispatch(await blockNotice(review, changes, repo.root), ready, repo);
  } catch (error) {
    review.notes.push(`No notification was sent: ${messageOf(error)}`);
  }
}

/** The sender is a process of its own, with none of this one's streams, so neither git nor a pipe waits for it. */
function dispatch(notice: Notice, ready: Target[], { stateDir }: Repository): void {
  const targets = ready.filter((target) => !wasJustSent(stateDir, target, notice));
  if (targets.length === 0) return;
  // The end of a CI job would kill the sender, so there this process can be asked to outlive it.
  const lingers = isSwitchedOn('OCR_HOOKS_AWAIT_WEBHOOKS');
  const sender = spawn(process.execPath, [programPath, 'notify', '--deliver'], {
    cwd: packageRoot,
    detached: true,
    stdio: ['pipe', 'ignore', lingers ? 'inherit' : 'ignore'],
    windowsHide: true,
  });
  // With no listener, a sender that cannot start would crash the hook.
  for (const emitter of [sender, sender.stdin]) emitter.on('error', () => {});
  sender.stdin.end(JSON.stringify({ notice, targets, stateDir } satisfies Dispatch));
  if (!lingers) sender.unref();
}
