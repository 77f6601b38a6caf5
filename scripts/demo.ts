import { EXIT, UserError } from '../lib/errors.ts';
import { DEPLOY_SCRIPT, FROM_ENVIRONMENT, LEAKED, MENDED, SLIPPED, teamConfig } from './demo/files.ts';
import { Scratch } from './demo/scratch.ts';
import { provideModel } from './ollama/provide.ts';
import { SMOLLM_1_7B } from './ollama/smollm.ts';

/** Each scene returns whether the hooks did what it set out to show. */
async function secretAtCommit(shop: Scratch): Promise<boolean> {
  shop.heading('A token is staged by mistake. A rule stops the commit.');
  shop.stage({ 'src/github.js': LEAKED });
  const isStopped = !(await shop.run('git', 'commit', '-m', 'Call GitHub'));
  shop.heading('The token now comes from the environment.');
  shop.stage({ 'src/github.js': FROM_ENVIRONMENT });
  return (await shop.run('git', 'commit', '-m', 'Call GitHub')) && isStopped;
}

async function slipAtCommit(shop: Scratch): Promise<boolean> {
  shop.heading('A copied line still says width where it means height. No rule knows that, so the model must see it.');
  shop.stage({ 'src/parcel.js': SLIPPED });
  const isStopped = !(await shop.run('git', 'commit', '-m', 'Size a parcel'));
  shop.heading('The same function, mended.');
  shop.stage({ 'src/parcel.js': MENDED });
  return (await shop.run('git', 'commit', '-m', 'Size a parcel')) && isStopped;
}

async function secretAtPush(shop: Scratch): Promise<boolean> {
  shop.heading('Clean work is pushed.');
  const isPushed = await shop.run('git', 'push', '--quiet', 'origin', 'main');
  shop.heading('A token gets past the commit with --no-verify. The push is stopped.');
  shop.stage({ 'deploy.sh': DEPLOY_SCRIPT });
  await shop.run('git', 'commit', '--no-verify', '-m', 'Add a deploy script');
  return !(await shop.run('git', 'push', '--quiet', 'origin', 'main')) && isPushed;
}

// An exit stops the server and removes the repository; a signal alone would not.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(EXIT.interrupted));

const model = await provideModel(SMOLLM_1_7B).catch((error: unknown) => {
  if (error instanceof UserError) return error;
  throw error;
});
const hasModel = !(model instanceof UserError);
const shop = new Scratch(hasModel ? { OCR_HOOKS_ENDPOINT: model.endpoint, OCR_HOOKS_MODEL: model.name } : {});
// SmolLM2 gets the trust that `calibrate` gives it, which spares the demo that exam.
shop.stage({ '.ocr-hooks/config.yaml': teamConfig(hasModel, hasModel && model.name === SMOLLM_1_7B.name) });
shop.quietly('commit', '-m', 'Configure the review');
shop.quietly('push', 'origin', 'main');

shop.heading(
  `A scratch repository gets the hooks, with ${hasModel ? model.name : 'rules alone'} and block_on: medium.`,
);
if (!(await shop.run('ocr-hooks', 'install'))) process.exit(EXIT.error);
const rulesHeld = [await secretAtCommit(shop)];
const isSlipSeen = hasModel && (await slipAtCommit(shop));
rulesHeld.push(await secretAtPush(shop));

if (!hasModel) shop.heading(`The model's part was left out. ${model.message}`);
else if (!isSlipSeen) shop.heading(`${model.name} did not tell the slip from its mended twin.`);
if (rulesHeld.includes(false)) {
  shop.heading('A commit or a push did not end as its heading says.');
  process.exitCode = 1;
}
