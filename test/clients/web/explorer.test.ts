import { readFileSync } from 'node:fs';
import { eventually } from '../../support/api.js';
import { describeWithBrowser, seriousFaults } from '../../support/browser.js';
import { useExplorer } from './explorer-page.js';
import { addCouncil, addOddStory, LAST_CHAPTER_ONLY, ODD } from './stories.js';

describeWithBrowser('the explorer', () => {
  const ui = useExplorer();
  beforeEach(() => ui.serve());

  async function drop(name, text) {
    await ui.see('Drop a book here');
    const dataTransfer = await ui.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await ui.page.dispatchEvent('.drop', 'drop', { dataTransfer });
  }

  it('says why a file is no book, and reads one that is dropped in', async () => {
    const response = await ui.visit();
    expect(response.headers()['content-security-policy']).toMatch(
      /^default-src 'none'(?!.*unsafe)/,
    );
    await drop('empty.txt', '');
    expect(await ui.page.getByRole('alert').innerText()).toContain('empty.txt');
    await drop('example.txt', readFileSync('examples/mystery/book.txt', 'utf8'));
    await ui.see('Read 6 chapters.');
    await ui.link('Open example.txt').click();
    expect(ui.page.url()).toContain('story=example-2');
    await ui.readUpTo(2);
    expect(Object.keys(await ui.names())).toContain('Ida Penhallow');
  });

  it('asks for a bookmark first, remembers it, and fetches nothing past it', async () => {
    const answers = [];
    ui.page.on(
      'response',
      (response) => response.url().endsWith('/graphql') && answers.push(response.text()),
    );
    const heard = async () => (await Promise.all(answers)).join();
    await ui.visit('?story=example&chapter=6&read=6');
    await ui.see('I have read up to chapter');
    expect(await heard()).not.toContain('Ida');
    await ui.readUpTo(1);
    await ui.see('This link leads past your bookmark');
    await ui.see('lies past your bookmark');
    for (const tab of ['Cast', 'Plot', 'Correct']) {
      await ui.link(tab).click();
      await ui.settled();
    }
    await ui.page.getByLabel('Who is this again?').fill('Maud');
    await ui.see('No one has gone by that name so far.');
    expect(await heard()).toContain('Ida Penhallow');
    expect(await heard()).not.toMatch(LAST_CHAPTER_ONLY);
    expect(await heard()).not.toContain('Maud Trewin');

    await ui.page.reload();
    await ui.button('Read up to chapter 1').click();
    await ui.button('I am the author').click();
    await ui.link('Previously').click();
    await ui.see('Will never forgive him');
  });

  it('moves the page through time by the slider, and moves no one on the map', async () => {
    await ui.openAsAuthor();
    const centres = () =>
      ui.page
        .locator('.node')
        .evaluateAll((nodes) =>
          nodes.map(
            (node) => `${node.firstChild.textContent} ${node.lastChild.getAttribute('transform')}`,
          ),
        );
    const atTheEnd = await centres();
    await ui.page.getByRole('slider').press('Home');
    await ui.see('as of chapter 1');
    await eventually(async () => expect(await centres()).toHaveLength(5));
    await ui.settled();
    expect(atTheEnd).toEqual(expect.arrayContaining(await centres()));
    expect(await ui.page.locator('body').innerText()).not.toMatch(LAST_CHAPTER_ONLY);
    await ui.page.waitForURL(/chapter=1/);
    await ui.page.getByRole('slider').press('End');
    await eventually(async () => expect((await centres()).sort()).toEqual(atTheEnd.sort()));
  });

  it('leads from an edge to its history, and from a quote to its highlighted place', async () => {
    await ui.openAsAuthor();
    await ui.clickEdge('Ida', 'Gideon');
    const entry = ui.page.locator('.entry', { hasText: 'Calls him a coward' });
    await ui.see('Their history');
    expect(await entry.innerText()).toMatch(
      /Cold Tea[^]*Turning point[^]*She accuses him[^]*Sunday tea/i,
    );
    expect(await ui.page.locator('.chart polyline').count()).toBe(2);
    expect(await ui.page.locator('.chart .turn').count()).toBe(4);
    await ui.page.locator('.why summary').first().click();
    await ui.see('Decay over');

    const quote = await entry.locator('.quote a').textContent();
    await entry.locator('.quote a').click();
    const isMarkInView = () =>
      ui.page.locator('mark').evaluate((mark) => {
        const { x, y } = mark.getClientRects()[0];
        return document.elementFromPoint(x + 4, y + 8) === mark;
      });
    await eventually(async () => expect(await isMarkInView()).toBe(true));
    await ui.page.reload();
    expect(await ui.page.locator('mark').textContent()).toBe(quote);
    await ui.page.goBack();
    await ui.page.locator('.map').waitFor();
  });

  it('tells who a nickname is, and reaches their passage by keyboard alone', async () => {
    await ui.openAsAuthor();
    const { keyboard } = ui.page;
    await ui.page.getByLabel('Who is this again?').focus();
    await keyboard.type('dr fenn');
    await keyboard.press('Enter');
    expect(await ui.page.locator('.facts').innerText()).toMatch(
      /Dr\. Fenn[^]*killer[^]*Chapter 1[^]*Chapter 6/,
    );
    const tabTo = (selector) =>
      eventually(async () => {
        await keyboard.press('Tab');
        expect(await ui.page.locator(`${selector}:focus`).count()).toBe(1);
      });
    await tabTo('.rows a');
    await keyboard.press('Enter');
    await tabTo('.quote a');
    await keyboard.press('Enter');
    await ui.page.locator('.chapter-page .heading:focus').waitFor();
    await keyboard.press('Escape');
    await ui.page.locator('.quote a:focus').waitFor();
  });

  it('searches, and shows a hole in the plot', async () => {
    await ui.api.ingest({
      actions: [
        { actor: 'Maud', verb: 'PRESENT', at: { day: 1.875 }, location: 'the moon', revealedIn: 3 },
      ],
    });
    await ui.openAsAuthor({ tab: 'search' });
    await ui.page.getByRole('searchbox').fill('coward');
    await ui.button('Search').click();
    expect(await ui.page.locator('.entry').first().innerText()).toContain('coward');
    await ui.page.locator('.passages .quote a').first().click();
    expect((await ui.page.locator('.chapter-page mark').allInnerTexts()).join()).toContain(
      'coward',
    );
    await ui.link('Plot').click();
    expect(await ui.page.locator('.entry.cold').innerText()).toMatch(/Maud Trewin[^]*the moon/);
  });

  it('runs a story without chapters by its dates', async () => {
    await addCouncil(ui.api);
    await ui.visit('?story=council&who=Ada&with=Bo');
    await ui.see('Vote on the harbour');
    await ui.page.getByRole('slider').press('Home');
    await eventually(async () => expect(Object.keys(await ui.names())).toHaveLength(3));
    await ui.settled();
    expect(await ui.page.locator('main').innerText()).toMatch(
      /^(?![^]*harbour)[^]*1 Jan 2020[^]*the bridge/,
    );
  });

  it('opens on a dozen, and keeps a hundred names apart', async () => {
    ui.api.story = 'crowd';
    const names = Array.from(
      { length: 100 },
      (_, index) => `${'WILLIAMSON'.slice(0, 3 + (index % 8))}, Member ${index}`,
    );
    await ui.api.mutate('recordEvents', {
      events: [{ vote: { topic: 'all', support: names.slice(0, 55), oppose: names.slice(55) } }],
    });
    await ui.visit('?story=crowd');
    for (const count of [12, 24, 48, 100]) {
      if (count > 12) await ui.link('More people').click();
      await eventually(async () => expect(Object.keys(await ui.names())).toHaveLength(count));
      const boxes = Object.values(await ui.names());
      const overlap = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
    }
  });

  it('keeps markup and paths in names and quotes as text', async () => {
    await addOddStory(ui.api);
    await ui.visit();
    await ui.page.locator('.cover', { hasText: ODD.title }).click();
    await ui.button('I am the author').click();
    await ui.link(ODD.name).click();
    await ui.page.locator('.rows').getByRole('link', { name: ODD.other }).click();
    await ui.see('Their history');
    await ui.page.locator('.quote a').click();
    expect(await ui.page.locator('mark').textContent()).toBe(ODD.quote);
    expect(await ui.page.locator('.entry-label').textContent()).toBe(ODD.label);
    expect(await ui.page.title()).toContain(ODD.title);
    expect(await ui.page.locator('body :is(script, img, b)').count()).toBe(0);
  });

  it('says when there is no such story, and recovers when the service answers again', async () => {
    await ui.page.route('**/graphql', (route) => route.abort());
    await ui.visit('?story=nowhere');
    await ui.see('StoryGraph does not answer');
    await ui.page.unroute('**/graphql');
    await ui.button('Try again').click();
    await ui.see('No such story');
  });

  it.each([
    ['light', 1280],
    ['dark', 360],
  ])(
    'has no serious fault for axe, and no sideways scroll, in %s at %i pixels',
    async (colorScheme, width) => {
      await ui.page.emulateMedia({ colorScheme });
      await ui.page.setViewportSize({ width, height: 720 });
      const check = async () => {
        expect(await seriousFaults(ui.page)).toEqual([]);
        expect(await ui.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      };
      await ui.visit();
      await ui.see('Drop a book here');
      await check();
      await ui.page.locator('.cover').click();
      await ui.see('I have read up to chapter');
      await check();
      await ui.button('I am the author').click();
      await ui.page.getByLabel('Who is this again?').fill('m');
      await ui.page.getByRole('option').first().waitFor();
      await check();
      for (const view of [
        'tab=search&q=key&things=yes',
        'tab=plot',
        'tab=correct',
        'who=Ida',
        'who=Ida&with=Gideon&read=3&from=0&to=40',
      ]) {
        await ui.visit(`?story=example&${view}`);
        await ui.settled();
        await check();
      }
    },
  );
});
