import { randomBytes } from 'node:crypto';

/** Has the shape of a GitHub token, and opens nothing. */
const madeUpToken = (): string => `ghp_${randomBytes(18).toString('hex')}`;

export const LEAKED = `export const token = '${madeUpToken()}';\n`;
export const FROM_ENVIRONMENT = 'export const token = process.env.GITHUB_TOKEN;\n';
export const DEPLOY_SCRIPT = `GITHUB_TOKEN=${madeUpToken()} ./release\n`;

export const MENDED = `export function parcelSize(box, padding) {
  const width = box.width + 2 * padding;
  const height = box.height + 2 * padding;
  const depth = box.depth + 2 * padding;
  return { width, height, depth };
}
`;

export const SLIPPED = MENDED.replace('box.height', 'box.width');

/** The deadline allows for a laptop with no GPU. */
export function teamConfig(useModel: boolean, isWeak: boolean): string {
  const review = `review:\n  use_model: ${useModel}\n  block_on: medium\n  timeout_ms: 120000\n`;
  return isWeak ? `${review}model:\n  trust: none\n` : review;
}
