import { json } from 'node:stream/consumers';
import { loadConfig } from '../config/load.ts';
import { EXIT, UserError } from '../errors.ts';
import { openRepository } from '../git/repository.ts';
import { printable } from '../text/words.ts';
import { recordDelivery } from './deliveries.ts';
import { type Notice, testNotice } from './notice.ts';
import type { Dispatch } from './notify.ts';
import { send } from './send.ts';
import { nameOf, obstacleTo, type Target, targetsIn } from './targets.ts';

/** The background half of `notifyOfBlock`. */
export async function deliverDispatch(): Promise<void> {
  const { notice, targets, stateDir } = (await json(process.stdin)) as Dispatch;
  const deliveries = targets.map(async (target) => {
    const failure = await deliver(notice, target, stateDir);
    if (failure) console.error(printable(`ocr-hooks: Not sent to ${nameOf(target)}: ${failure}`));
  });
  await Promise.all(deliveries);
}

/** Sends a test message to each webhook, and waits to say how it went. */
export async function testWebhooks(): Promise<void> {
  const repo = await openRepository();
  const config = await loadConfig(repo.root);
  const targets = targetsIn(config);
  if (targets.length === 0) throw new UserError('No webhook is set. Add one to the config, under `notifications`.');
  for (const target of targets) {
    const fault = obstacleTo(target, repo, config) ?? (await deliver(testNotice(repo.root), target, repo.stateDir));
    console.log(printable(fault ? `Not sent to ${nameOf(target)}: ${fault}` : `Sent to ${nameOf(target)}`));
    if (fault) process.exitCode = EXIT.error;
  }
}

async function deliver(notice: Notice, target: Target, stateDir: string): Promise<string | undefined> {
  const failure = await send(notice, target);
  recordDelivery(stateDir, target, notice, failure);
  return failure;
}
