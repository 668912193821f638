import { eventually } from '../../support/api.js';
import { useBrowser } from '../../support/browser.js';
import { useSandbox } from '../../support/sandbox.js';
import { serveExample } from './stories.js';

/** The explorer in a browser. Any test fails if it asks another host, or if its script does. */
export function useExplorer() {
  const tab = useBrowser();
  const sandbox = useSandbox();
  afterEach(() => expect([...tab.outsideRequests, ...tab.scriptErrors]).toEqual([]));
  const ui = {
    sandbox,
    api: null,
    get page() {
      return tab.page;
    },
    serve: async (...options) => (ui.api = await serveExample(sandbox, ...options)),
    visit: (query = '') => tab.page.goto(`${ui.api.url}/${query}`),
    button: (name) => tab.page.getByRole('button', { name, exact: true }),
    link: (name) => tab.page.getByRole('link', { name, exact: true }),
    see: (text) => tab.page.getByText(text).locator('visible=true').first().waitFor(),

    async openAsAuthor(view = {}) {
      await ui.visit(`?${new URLSearchParams({ story: ui.api.story, ...view })}`);
      await ui.button('I am the author').click();
      await ui.settled();
    },

    async readUpTo(chapter) {
      await tab.page.getByLabel('I have read up to chapter').fill(`${chapter}`);
      await ui.button('Open the story').click();
      await ui.settled();
    },

    async settled() {
      await tab.page.locator('.map, .chapter-page').first().waitFor({ state: 'attached' });
      await eventually(async () =>
        expect(await tab.page.locator('[aria-busy=true]').count()).toBe(0),
      );
    },

    /** Where each name on the map is drawn. */
    async names() {
      const names = await tab.page
        .locator('.node')
        .evaluateAll((nodes) =>
          nodes.map((node) => [
            node.firstChild.textContent,
            node.querySelector('.name').getBoundingClientRect().toJSON(),
          ]),
        );
      return Object.fromEntries(names);
    },

    /** Clicks the words on the edge between two. */
    clickEdge: (a, b) =>
      tab.page.locator('.edge', { hasText: a }).filter({ hasText: b }).locator('.words').click(),
  };
  return ui;
}
