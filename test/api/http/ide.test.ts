import { describeWithBrowser, useBrowser } from '../../support/browser.js';
import { useCli } from '../../support/cli.js';

describeWithBrowser('the IDE', () => {
  const cli = useCli();
  const tab = useBrowser();

  it('runs an example query at a click, and asks no other host', async () => {
    const { url } = await cli.serve('--example');
    const { page } = tab;
    await page.goto(`${url}/graphql`);
    await page.getByText('history of a pair').first().click();
    const answer = page.waitForResponse((response) =>
      response.request().postData()?.includes('Marsh'),
    );
    await page
      .getByRole('button', { name: /send request/i })
      .locator('visible=true')
      .click();
    expect(await (await answer).text()).toContain('Calls him a coward');
    expect(tab.outsideRequests).toEqual([]);
  });
});
