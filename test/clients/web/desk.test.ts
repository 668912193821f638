import { readFileSync } from 'node:fs';
import { eventually } from '../../support/api.js';
import { describeWithBrowser, seriousFaults } from '../../support/browser.js';
import { useExplorer } from './explorer-page.js';

const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 360, height: 740 } };
const SEQUEL =
  '---\ntitle: Low Water\n---\n\n# The Wreck\n\nMaud Trewin hated Jory Nance.\n\n# The Thaw\n\nIda trusted Maud Trewin.';
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

describeWithBrowser("the writer's desk", () => {
  const ui = useExplorer();
  const choose = (label, option) => ui.page.getByLabel(label).selectOption({ label: option });
  const open = async (name) => (await ui.settled(), ui.button(name).first().click());

  describe.each(Object.entries(SCREENS))('on a %s', (_, screen) => {
    beforeEach(async () => {
      await ui.page.setViewportSize(screen);
      await ui.serve();
    });

    it('adds a character, her details and a tie, ends the tie, and cites a passage', async () => {
      await ui.openAsAuthor({ tab: 'cast' });
      await open('Add a character');
      await ui.page.getByLabel('Name', { exact: true }).fill('Nan Vosper');
      await ui.page.getByLabel('Who they are').fill('Long dead.');
      await ui.button('Add the character').click();
      await ui.link('Nan Vosper').last().click();
      await open('Add an alias');
      await ui.page.getByLabel('Also called').fill('Old Nan');
      await ui.button('Add the alias').click();
      await ui.see('Saved.');
      await open('Remove a detail');
      await choose('What to remove', 'The description');
      await ui.button('Remove it').click();
      await ui.see('The description is removed.');

      await open('Add a tie');
      await choose('Nan Vosper is the', 'parent');
      await ui.page.locator('[name=other]').selectOption({ label: 'Maud Trewin' });
      await ui.see('So Maud Trewin is the child of Nan Vosper.');
      await ui.page.getByLabel('In your own word').fill('foster mother');
      expect(await seriousFaults(ui.page)).toEqual([]);
      await ui.button('Add the tie').click();
      await ui.page.locator('.rows').getByText('Maud Trewin').click();
      await ui.see('Off the page');
      await open('End a tie');
      await ui.button('End the tie').click();
      await ui.see('is no longer the parent');

      await ui.visit('?story=example&read=2');
      await ui.page
        .locator('.chapter-text p')
        .first()
        .evaluate(({ firstChild }) =>
          getSelection().setBaseAndExtent(
            firstChild,
            0,
            firstChild,
            firstChild.data.indexOf('.') + 1,
          ),
        );
      await ui.button('Use as evidence').click();
      await ui.page.locator('[name=source]').selectOption({ label: 'Jory Nance' });
      await choose('Towards whom', 'Davy Kestle');
      await choose('The first is the second’s', 'colleague');
      await ui.button('Record it').click();
      await ui.see('The passage is now evidence.');

      expect(
        await ui.api
          .read(`character(name: "Old Nan") { description relationships { nodes { formerTies } } }
          interactions(where: { ties: [COLLEAGUE], source: "Jory" }) { nodes { evidence { verified start } } }`),
      ).toEqual({
        character: { description: null, relationships: { nodes: [{ formerTies: ['PARENT'] }] } },
        interactions: { nodes: [{ evidence: { verified: true, start: 0 } }] },
      });
    });

    it('replaces a chapter, lists what changed, undoes that, and adds a second book', async () => {
      const textOfTwo = async () => (await ui.api.read('chapter(number: 2) { text }')).chapter.text;
      const before = await textOfTwo();
      await ui.openAsAuthor({ tab: 'correct' });
      await ui.page.getByLabel('Its text').fill('Maud Trewin hated Jory Nance.');
      await ui.page.getByLabel('It goes').selectOption('in place of 2');
      await ui.link('Cast').click();
      await ui.link('Correct').click();
      await ui.see(/This replaces the text of .*The Spare Key/);
      await ui.button('Replace the chapter').click();
      await ui.page
        .getByLabel('What changed')
        .getByRole('link', { name: 'Jory Nance and Maud Trewin' })
        .first()
        .click();
      await ui.see('Maud Trewin hated Jory Nance.');
      await ui.link('Correct').click();
      await ui.button('Undo this change').click();
      await eventually(async () => expect(await textOfTwo()).toBe(before));

      await ui.visit();
      await ui.page.getByRole('button', { name: /^Manage/ }).click();
      await ui.page.getByLabel('Add the next book').setInputFiles(fileOf('two.md', SEQUEL));
      await ui.page.getByLabel('What changed').waitFor();
      await ui.visit('?story=example');
      await ui.page
        .locator('.slider')
        .getByText(/Low Water, chapter 2\s*The Thaw/)
        .waitFor();
      await ui.button('Author’s view').click();
      await ui.button('Cancel').click();
      await ui.button('Author’s view').click();
      await choose('I am reading', 'Low Water');
      await ui.readUpTo(1);
      await ui.button('Read up to Low Water, chapter 1').waitFor();
    });
  });

  it('keeps tabs in reach, words whole and text legible on a phone', async () => {
    await ui.page.setViewportSize(SCREENS.phone);
    await ui.serve();
    await ui.api.mutate('configureStory', { title: 'Frankenstein Unbound' });
    await ui.visit();
    const lines = await ui.page.locator('.cover strong').evaluate(({ firstChild }) => {
      const range = new Range();
      range.setStart(firstChild, 0);
      range.setEnd(firstChild, 'Frankenstein'.length);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);
    await ui.openAsAuthor();
    const [tabs, slider] = await Promise.all(
      ['.panel nav', '.slider'].map((one) => ui.page.locator(one).boundingBox()),
    );
    expect([
      tabs.y >= slider.y + slider.height - 1,
      tabs.y + tabs.height <= SCREENS.phone.height + 1,
    ]).toEqual([true, true]);
    await ui.visit('?story=example&who=Davy&with=Jory');
    await ui.see('Their history');
    const small = await ui.page.locator('body *').evaluateAll((all) =>
      all
        .filter(
          (one) =>
            [...one.childNodes].some(({ data }) => data?.trim()) && one.getClientRects().length > 0,
        )
        .filter((one) => {
          const { a, b } = one.getScreenCTM?.() ?? new DOMMatrix();
          return parseFloat(getComputedStyle(one).fontSize) * Math.hypot(a, b) < 10;
        })
        .map((one) => one.outerHTML),
    );
    expect(small).toEqual([]);
  });

  it('follows a reading through a reload and a cut, and resumes one that was stopped', async () => {
    await ui.serve();
    await ui.api.mutate('readAgain', { llm: { agent: true } });
    await ui.visit();
    await ui.see('Your assistant has read 0 of 6 chapters.');
    await ui.page.context().setOffline(true);
    await ui.see('The connection is lost.');
    await ui.page.context().setOffline(false);
    await ui.see('Your assistant has read 0 of 6 chapters.');
    await ui.button('Stop').click();
    await ui.see('is unfinished.');
    await ui.page.reload();
    await ui.button('Resume').click();
    await ui.see('Your assistant has read 0 of 6 chapters.');
  });

  it('renames, exports and deletes a story', async () => {
    await ui.serve();
    await ui.visit();
    await ui.page.getByRole('button', { name: /^Manage/ }).click();
    await ui.page.getByLabel('Title').fill('The Knot');
    await ui.button('Rename').click();
    await ui.button('Manage The Knot').click();
    const [download] = await Promise.all([
      ui.page.waitForEvent('download'),
      ui.button('Export').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(
      (await ui.api.read('export { text }')).export.text,
    );
    await ui.button('Delete').click();
    await ui.button('Delete it for good').click();
    await ui.see('The shelf is empty.');
  });

  it('closes a chapter after a reload, takes the search box back, and shows a reader no false hole', async () => {
    await ui.serve();
    await ui.api.ingest({
      characters: [{ name: 'Maud', roles: ['framed suspect'], revealedIn: 1 }],
    });
    await ui.openAsAuthor({ tab: 'search', q: 'boat', read: '1' });
    await ui.page.reload();
    await ui.settled();
    await ui.page.evaluate(() => document.activeElement.blur());
    await ui.page.keyboard.press('Escape');
    await ui.page.locator('.map').waitFor();
    await ui.page.getByRole('searchbox').fill('knot');
    await ui.button('Search').click();
    await ui.page.goBack();
    await eventually(async () =>
      expect(await ui.page.getByRole('searchbox').inputValue()).toBe('boat'),
    );
    await ui.visit('?story=example&tab=plot');
    await ui.link('Where Maud Trewin first appears').first().waitFor();
    await ui.visit('?story=example&tab=plot&chapter=2');
    await ui.see('No holes so far.');
  });

  it("keeps the author's key when they open their club's link", async () => {
    const [author, club] = ['author', 'club'].map((name) => `${name}-0123456789abcdef`);
    const keys = [
      { name: 'author', key: author, canWrite: true },
      { name: 'club', key: club, lastChapter: 2 },
    ];
    await ui.serve({ access: { keys } }, author);
    await ui.visit(`#key=${author}`);
    await ui.see('Drop a book here');
    await ui.visit(`?story=example#key=${club}`);
    await ui.see('Your key opens this story up to chapter 2.');
    await ui.page.evaluate(() => sessionStorage.clear());
    await ui.visit();
    await ui.see('Drop a book here');
  });
});
