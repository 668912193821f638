import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

/** The headless shell comes first, since it draws no browser window around each page. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

const executablePath =
  process.env.STORYGRAPH_TEST_BROWSER ??
  BROWSERS.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  ).find(existsSync);

if (!executablePath && process.env.CI !== 'true') {
  process.stderr.write(
    '\nSKIPPED: the browser tests. Install Chromium, or name one in STORYGRAPH_TEST_BROWSER.\n\n',
  );
}

/** In CI, a missing browser fails the tests instead of skipping them. */
export const describeWithBrowser =
  executablePath || process.env.CI === 'true' ? describe : describe.skip;

/** A page for each test. Requests to other hosts are stopped and listed, and so are scripts' errors. */
export function useBrowser() {
  let browser;
  const tab = { page: null, outsideRequests: [], scriptErrors: [] };
  beforeAll(async () => (browser = await chromium.launch({ executablePath })));
  beforeEach(async () => {
    tab.outsideRequests = [];
    tab.scriptErrors = [];
    tab.page = await browser.newPage({ reducedMotion: 'reduce' });
    tab.page.on('pageerror', ({ message }) => tab.scriptErrors.push(message));
    tab.page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) tab.scriptErrors.push(message.text());
    });
    await tab.page.route(
      (url) => url.protocol !== 'file:' && url.hostname !== '127.0.0.1',
      (route) => {
        tab.outsideRequests.push(route.request().url());
        return route.abort();
      },
    );
  });
  afterEach(() => tab.page.context().close());
  afterAll(() => browser?.close());
  return tab;
}

/** What axe finds serious or critical on the page as it stands. */
export async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    'axe.run({ resultTypes: ["violations"], preload: false })',
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
