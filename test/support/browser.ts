import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const executablePath =
  process.env.STORYGRAPH_TEST_BROWSER ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    )
    .find(existsSync);

if (!executablePath && process.env.CI !== 'true') {
  process.stderr.write(
    '\nSKIPPED: the browser tests. Install Chromium, or name one in STORYGRAPH_TEST_BROWSER.\n\n',
  );
}

/** In CI, a missing browser fails the tests instead of skipping them. */
export const describeWithBrowser =
  executablePath || process.env.CI === 'true' ? describe : describe.skip;

/** A page for each test. Requests to other hosts are stopped and listed. */
export function useBrowser() {
  let browser;
  const tab = { page: null, outsideRequests: [] };
  beforeAll(async () => (browser = await chromium.launch({ executablePath })));
  beforeEach(async () => {
    tab.outsideRequests = [];
    tab.page = await browser.newPage();
    await tab.page.route(
      (url) => url.hostname !== '127.0.0.1',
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
