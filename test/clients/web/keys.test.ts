import { describeWithBrowser, seriousFaults } from '../../support/browser.js';
import { useExplorer } from './explorer-page.js';

const [WRITER, CLUB] = ['writer-0123456789abcdef', 'club+0123456789abcdef'];
const keys = [
  { name: 'writer', key: WRITER, canWrite: true },
  { name: 'club', key: CLUB, lastChapter: 2 },
];

describeWithBrowser('the explorer of a service with keys', () => {
  const ui = useExplorer();
  beforeEach(() => ui.serve({ access: { keys } }, WRITER));

  async function unlock(key) {
    await ui.page.getByLabel('Key').fill(key);
    await ui.button('Unlock').click();
  }

  it('asks for a key until one fits, and keeps it until it is forgotten', async () => {
    await ui.visit();
    await unlock('not the “key”');
    await ui.see('That key does not fit.');
    expect(await seriousFaults(ui.page)).toEqual([]);
    await unlock(WRITER);
    await ui.see('Drop a book here');
    await ui.page.reload();
    await ui.button('Forget my key').click();
    await ui.see('This library is locked');
  });

  it("takes a reader's key from a link, and offers no more than it allows", async () => {
    await ui.visit(`?story=example#key=${CLUB}`);
    await ui.see('Your key opens this story up to chapter 2.');
    expect(ui.page.url()).toBe(`${ui.api.url}/?story=example`);
    expect(await ui.button('I am the author').count()).toBe(0);
    await ui.readUpTo(2);
    expect(await ui.page.getByRole('slider').getAttribute('max')).toBe('2');
    await ui.see('Sells out the man who trusted him');
    expect(await ui.page.getByText(/^(Amend|Retract|Correct)$/).count()).toBe(0);
    await ui.link('Library').click();
    await ui.see('read to 2');
    expect(await ui.page.getByText('Drop a book here').count()).toBe(0);
  });
});
