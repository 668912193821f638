import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { DomUtils, parseDocument } from 'htmlparser2';
import MarkdownIt from 'markdown-it';
import { describeWithBrowser, seriousFaults, useBrowser } from '../../support/browser.js';
import { useCli } from '../../support/cli.js';
import { useSandbox } from '../../support/sandbox.js';
import { addCouncil, addOddStory, LAST_CHAPTER_ONLY, ODD, serveExample } from '../web/stories.js';

const cli = useCli();
const sandbox = useSandbox();
let api;
beforeEach(async () => (api = await serveExample(sandbox)));

const out = (...path) => join(cli.folder, 'report', ...path);
const attempt = (...flags) => cli.run('report', '--url', api.url, ...flags);

/** Every file that it wrote, by path. */
async function report(...flags) {
  expect(await attempt('--story', api.story, ...flags)).toMatchObject({ code: 0, stderr: '' });
  const paths = readdirSync(out(), { recursive: true }).filter((path) =>
    statSync(out(path)).isFile(),
  );
  return Object.fromEntries(
    paths.map((path) => [path, path.endsWith('.woff2') ? '' : readFileSync(out(path), 'utf8')]),
  );
}

const elementsOf = (html, test) => DomUtils.findAll(test, parseDocument(html).children);
const textOf = (html) => DomUtils.textContent(parseDocument(html));
const everythingIn = (files) => Object.entries(files).flat().join('\n');

function expectSoundLinks(files) {
  const links = Object.entries(files)
    .filter(([path]) => path.endsWith('.html'))
    .flatMap(([path, html]) =>
      elementsOf(html, ({ attribs }) => 'href' in attribs).map(
        ({ attribs }) => new URL(attribs.href, pathToFileURL(out(path))),
      ),
    );
  const leadsSomewhere = (url) =>
    fileURLToPath(url).startsWith(out()) &&
    existsSync(url) &&
    (!url.hash ||
      readFileSync(url, 'utf8').includes(` id="${decodeURIComponent(url.hash.slice(1))}"`));
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((url) => !leadsSomewhere(url)).map(String)).toEqual([]);
}

it('writes a site with each history in full, in which every quote links to its own words', async () => {
  const files = await report();
  expectSoundLinks(files);
  const page = files['cast/ida-penhallow.html'];
  const { interactions } = (
    await api.read(
      'character(name: "Ida") { interactions { nodes { label context reasoning evidence { quote chapter { title } } } } }',
    )
  ).character;
  for (const { evidence, ...words } of interactions.nodes) {
    for (const text of [...Object.values(words), evidence.quote, evidence.chapter.title])
      expect(textOf(page)).toContain(text);
  }
  const quotes = elementsOf(page, ({ parent }) => parent.name === 'blockquote');
  expect(quotes).toHaveLength(interactions.nodes.length);
  for (const quote of quotes) {
    const [path, anchor] = quote.attribs.href.replace('../', '').split('#');
    const marks = elementsOf(files[path], ({ attribs }) =>
      attribs.class?.split(' ').includes(anchor),
    );
    expect(DomUtils.textContent(marks)).toBe(DomUtils.textContent(quote));
  }
});

it('leaves nothing later in any file with --as-of, though a full report was there before', async () => {
  await api.ingest({
    characters: [
      { name: 'The Stranger', key: 'the-killer', revealedIn: 1 },
      { name: 'The Stranger', aliases: ['Old Scratch'], revealedIn: 5 },
    ],
  });
  const later = [
    LAST_CHAPTER_ONLY,
    /Old Scratch/,
    /Maud|maud-trewin/,
    /Chapter [2-6]|chapters\/[2-6]/,
  ];
  const whole = everythingIn(await report());
  for (const pattern of later) expect(whole).toMatch(pattern);
  writeFileSync(out('notes.txt'), 'Mine.');
  for (const format of ['html', 'markdown']) {
    const early = await report('--as-of', '1', '--format', format);
    for (const pattern of later) expect(everythingIn(early)).not.toMatch(pattern);
    expect(everythingIn(early)).toContain('Lends his muffler');
    expect(early['notes.txt']).toBe('Mine.');
    if (format === 'html') expectSoundLinks(early);
  }
});

it("leaves the book's text out with --no-text, and keeps the quotes and their links", async () => {
  const files = await report('--no-text');
  expectSoundLinks(files);
  const unquoted = 'let him fetch his hat';
  expect((await api.read('chapter(number: 6) { text }')).chapter.text).toContain(unquoted);
  expect(everythingIn(files)).not.toContain(unquoted);
  expect(files['chapters/6.html']).toContain('I shall never forgive you');
});

it('writes a story bible with levels as words', async () => {
  const { 'story-bible.md': bible } = await report('--format', 'markdown');
  expect(bible).toContain(
    '- Ida Penhallow, enemy and former friend of Lucian Fenn: **hostile** (hostile, known well)',
  );
  expect(bible).toContain('> I thought you the best man I knew, and I shall never forgive you.');
  expect(bible).not.toMatch(/\d\.\d/);
});

it('keeps markup and paths as text in every page and file name', async () => {
  await addOddStory(api);
  const files = await report();
  expectSoundLinks(files);
  expect(readdirSync(cli.folder)).toEqual(['report']);
  expect(readdirSync(out('cast')).sort()).toEqual(
    [
      'con-2',
      'o-hara-bo-co',
      'script-alert-name-script',
      'unnamed',
      'zoë-2',
      'zoë',
      '長'.repeat(50),
    ].map((name) => `${name}.html`),
  );
  const bible = new MarkdownIt({ html: true }).render(
    (await report('--format', 'markdown'))['story-bible.md'],
  );
  for (const html of [...Object.values(files), bible])
    expect(
      elementsOf(
        html,
        ({ name, attribs }) => /^(script|img|b)$/.test(name) || attribs.href === 'x',
      ),
    ).toEqual([]);
  for (const html of [files['cast/o-hara-bo-co.html'], files['chapters/1.html'], bible]) {
    for (const text of Object.values(ODD)) expect(textOf(html)).toContain(text);
  }
});

it('keeps the site and the story bible side by side, and replaces each with its like', async () => {
  const site = await report();
  const both = await report('--format', 'markdown');
  expect(both).toMatchObject({ ...site, '.storygraph-report': expect.any(String) });
  const cut = await report('--as-of', '1');
  expect(cut['story-bible.md']).toBe(both['story-bible.md']);
  expect(['chapters/2.html' in site, 'chapters/2.html' in cut]).toEqual([true, false]);
});

it('tells a story of events up to a date', async () => {
  await addCouncil(api);
  const files = await report('--as-of', '2020-02-01');
  expectSoundLinks(files);
  expect(files['cast/ada.html']).toContain('Vote on the bridge');
  expect(everythingIn(files)).not.toMatch(/harbour|Dee/);
});

it.each([
  [['--story', 'exampel'], 'There is no story "exampel". The stories are: example'],
  [['--as-of', 'soon'], 'Give a chapter'],
  [['--as-of', '2020-01-01'], '"example" has chapters'],
  [[], 'its index.html is not from a report'],
])('refuses %j, and leaves the folder as it was', async (flags, message) => {
  mkdirSync(out());
  writeFileSync(out('index.html'), 'Mine.');
  const { code, stderr } = await cli.spawn('report', '--url', api.url, ...flags);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([readdirSync(out()), readFileSync(out('index.html'), 'utf8')]).toEqual([
    ['index.html'],
    'Mine.',
  ]);
});

describeWithBrowser('opened from disk', () => {
  const tab = useBrowser();

  it('leads from the map to a highlighted quote, with no serious fault for axe', async () => {
    await report();
    const { page } = tab;
    await page.goto(pathToFileURL(out('index.html')).href);
    expect(await seriousFaults(page)).toEqual([]);
    await page
      .locator('.wide .edge', { hasText: /Ida.*Gideon|Gideon.*Ida/ })
      .locator('.words')
      .click();
    const quote = page.locator(':target .quote a').first();
    const words = await quote.textContent();
    expect(await seriousFaults(page)).toEqual([]);
    await quote.click();
    await page.waitForURL(/chapters/);
    expect(await seriousFaults(page)).toEqual([]);
    const lit = await page
      .locator('mark')
      .evaluateAll((marks) =>
        marks
          .filter((mark) => getComputedStyle(mark).backgroundColor === 'rgb(251, 227, 154)')
          .map((mark) => mark.textContent),
      );
    expect(lit.join('')).toBe(words);
    expect([...tab.outsideRequests, ...tab.scriptErrors]).toEqual([]);
  });
});
