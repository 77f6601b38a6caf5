import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { Sandbox } from '../support/sandbox.ts';
import { reviewed } from './support.ts';

// Needs Chromium or Chrome on PATH (Debian: `apt-get install chromium`), or its path in CHROME_BIN.
const folders = (process.env.PATH ?? '').split(delimiter);
const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => folders.map((at) => join(at, name)));
const executablePath = process.env.CHROME_BIN || onPath.find((path) => existsSync(path));
const skip = !executablePath && !process.env.CI && 'there is no Chromium on PATH';

const MARKUP = `</pre></title><img src="x" onerror="document.title='ran'"><script>document.title='ran'</script>&lt;`;
const PATH = '<b>"ui/a.js';

test('the report shows trends, findings and transcripts, and stored text stays text', { skip }, async (t) => {
  assert.ok(executablePath, 'CI needs Chromium for this test. Install it, or set CHROME_BIN.');
  const box = new Sandbox(t).stage({ [PATH]: `// ${MARKUP}\n` });
  const steps = ['user', 'assistant', 'tool'].map((role) => ({ role, text: `${role} ${MARKUP}` }));
  await reviewed(box, {
    agent: [{ path: PATH, line: 1, message: MARKUP, ruleId: MARKUP, suggestion: `// new ${MARKUP}` }],
    adjust: (review) => review.transcripts.push({ path: PATH, startLine: 1, endLine: 1, steps, stop: 'done' }),
  });
  await reviewed(box.stage({ [PATH]: 'run();\n' }), { agent: [] });
  assert.equal((await box.cli(['report', '--output', '../out/report.html'])).code, 0);

  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 800 }, offline: true });
  const events = [];
  page.on('request', (request) => events.push(request.url()));
  page.on('console', (message) => events.push(message.text()));
  const address = pathToFileURL(box.path('../out/report.html')).href;
  await page.goto(address);

  assert.deepEqual(
    await page
      .locator('.value')
      .allInnerTexts()
      .then((all) => all.slice(0, 3)),
    ['2', '50%', '1'],
  );
  const bars = page.getByRole('img', { name: 'Reviews a day' }).locator('rect');
  const [passed, blocked] = [await bars.nth(0).boundingBox(), await bars.nth(1).boundingBox()];
  assert.ok(passed.height > 20 && blocked.y < passed.y, 'the two outcomes are stacked');

  await page.getByLabel('Blocked').check();
  assert.equal(await page.locator('.review:visible').count(), 1);
  await page.locator('.review:visible > summary').click();
  await page.getByText('Agent transcript').click();
  assert.equal(await page.locator('.finding > p').innerText(), MARKUP);
  assert.equal(await page.locator('.finding code').innerText(), `${PATH}:1`);
  assert.deepEqual(
    await page.locator('.transcript pre:visible').allInnerTexts(),
    steps.map(({ text }) => text),
  );

  assert.equal(await page.locator('img, script').count(), 0);
  assert.equal(await page.title(), 'Reviews of repo');
  assert.deepEqual(events, [address]);
  assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'), 'it fits a phone');
});
