import fc from 'fast-check';
import { textOf } from '../../../src/reading/book/manuscript.js';
import {
  BODY,
  CHAPTERS,
  docx,
  epub,
  HTML_BODY,
  open,
  outline,
  paragraph,
  pdf,
  PROSE,
  run,
  under,
  WORD_BODY,
  zip,
} from './samples.js';

const textsOf = ({ chapters }) => chapters.map(({ text }) => text);
const LEFT_OUT = expect.stringMatching(/notes were left out/);

describe('what is not prose', () => {
  const SCRIPT = 'MARA. Who is there?\n\nOLD TOBIN. [Waking] Only me. Go to bed.';

  it.each([
    [
      'marked cells',
      '<table><tr><td epub:type="z3998:persona">Mara</td><td><p>Who is there?</p></td></tr><tr><td epub:type="z3998:persona">Old Tobin</td><td><i epub:type="z3998:stage-direction">Wak<b>ing</b></i> Only me. Go to bed.</td></tr></table>',
    ],
    [
      'bare cells',
      '<table><tr><td>Mara</td><td>Who is there?</td></tr><tr><td>Old Tobin:</td><td>[Waking] Only me. Go to bed.</td></tr></table>',
    ],
    [
      'classes',
      '<p class="speaker">Mara</p><p>Who is there?</p><p><b class="speaker">Old Tobin.</b> <span class="stagedir">(Waking)</span> Only me. Go to bed.</p>',
    ],
    [
      'a list',
      '<dl><dt>Mara</dt><dd>Who is there?</dd></dl><table><tr><td><p>Old Tobin</p></td><td><p>[Waking] Only me. Go to bed.</p></td></tr></table>',
    ],
  ])('sets a play in %s as a script', async (_, html) => {
    expect(textsOf(await open(`<h2>Act I</h2>${html}<h2>Act II</h2>${html}`, 'a.html'))).toEqual([
      SCRIPT,
      SCRIPT,
    ]);
  });

  it('leaves another table as it is', async () => {
    const html =
      '<table><tr><td>Flour</td><td>two sacks</td></tr><tr><td>Salt</td><td></td></tr></table>';
    expect(textsOf(await open(html, 'a.html'))).toEqual(['Flour two sacks\n\nSalt']);
  });

  it('reads a screenplay by scenes, without its title page, notes and transitions', async () => {
    const scene =
      "MARA (O.S.)\nWho is *there*? [[louder?]]\n\nOLD TOBIN (CONT'D)\n(Waking)\nOnly me.\nGo to bed.";
    const book = await open(
      `Title: Ebb\nAuthor: A. Writer\n\nFADE IN:\n\nINT. HUT - NIGHT\n\n${scene}\n\nCUT TO:\n\nEXT. QUAY - DAWN\n\nGulls.\n\n/* cut */\n\n${scene}`,
      'a.fountain',
    );
    expect([book.title, ...outline(book), ...textsOf(book)]).toEqual([
      'Ebb',
      '1 INT. HUT - NIGHT',
      '2 EXT. QUAY - DAWN',
      SCRIPT,
      `[Gulls.]\n\n${SCRIPT}`,
    ]);
  });

  const note = (heading) =>
    `<p>${heading}</p><blockquote class="userstuff"><p>Hugs to Wren.</p><p>He dies next week!</p></blockquote>`;
  it.each([
    [
      'a.html',
      `<div id="preface"><h2>Preface</h2><dl><dd>Mara/Tobin</dd></dl></div><h2>Ebb</h2>${note('Chapter Summary')}${HTML_BODY}${note('Chapter End Notes')}<h2>Flood</h2>${HTML_BODY}<div id="afterword"><h2>Afterword</h2><p>Please comment.</p></div>`,
    ],
    [
      'a.txt',
      under([
        'Chapter 1: Ebb\n\nA/N: Sorry this is late.',
        'Chapter 2: Flood\n\n(Author’s note: hugs to Wren.)',
      ]),
    ],
    ['a.md', under(['# Ebb\n\n> [!todo] Later\n> He dies.', '# Flood'])],
  ])('leaves the author’s notes out of %s, and says so', async (filename, content) => {
    expect(await open(content, filename)).toMatchObject({
      chapters: CHAPTERS,
      notices: [LEFT_OUT],
    });
  });

  it('reads a vault’s marks as its reader sees them', async () => {
    const marked = BODY.replace('Mara', '[[Cast/Mara#Youth]]')
      .replace('her brother', '[[Tobin|her brother]]')
      .replace('harbour', '==harbour==')
      .replace('his face.', 'his face. ^a1b2\n\n%% cut\n\nthis? %%\n\n![[chart.png]]')
      .replace('any faster.', 'any faster. #draft');
    expect((await open(under(['# Ebb', '# Flood'], marked), 'a.md')).chapters).toEqual(CHAPTERS);
  });

  it('keeps a stanza’s lines together, without their numbers', async () => {
    const verse =
      '<div class="stanza"><p>Out went the Tide<span class="linenum">5</span></p><p>And took the boat.<br/></p></div>';
    expect(
      textsOf(await open(`<h2>Canto I</h2>${verse}<h2>Canto II</h2>${verse}`, 'a.html')),
    ).toEqual(Array(2).fill('Out went the Tide\nAnd took the boat.'));
  });

  it('takes the numbers of lines out of plain text', async () => {
    const verse = (line) => `Out went the tide,      ${line}\nAnd took the boat.`;
    expect(textOf((await open([5, 10, 15].map(verse).join('\n\n'))).chapters)).not.toMatch(/\d/);
  });

  it('leaves out an EPUB’s pages that stand outside its order', async () => {
    const opf =
      '<package><item id="a" href="a"/><item id="n" href="n"/><item id="b" href="b"/><itemref idref="a"/><itemref idref="n" linear="no"/><itemref idref="b"/></package>';
    const extra = {
      'book/content.opf': opf,
      'book/a': `<h1>Ebb</h1>${HTML_BODY}`,
      'book/n': '<p>A skiff is a small boat.</p>',
      'book/b': `<h1>Flood</h1>${HTML_BODY}`,
    };
    expect(await open(epub([], { extra }), 'a.epub')).toMatchObject({
      chapters: CHAPTERS,
      notices: [LEFT_OUT],
    });
  });
});

describe('the outline', () => {
  const THREE = ['1 Ebb', '2 Flood', '3 Slack'];
  const FRONT = '0 Front matter';
  it.each([
    [
      'tales, the last in chapters',
      under(['## Ebb', '## Flood', '## Slack\n\n### Chapter 1'], BODY.repeat(3)) +
        `\n\n${under(['### Chapter 2'])}`,
      THREE,
    ],
    [
      'named parts under a title',
      `# Salt\n\nBy A. Writer\n\n${under(['## Prologue', '# Out\n\n## Ebb', '## Flood', '# Home\n\n## Slack'])}`,
      ['0 Prologue', ...THREE],
    ],
    [
      'a title with an epigraph',
      under(['# Salt\n\nby A. Writer', '# Ebb', '# Flood', '# Slack']),
      [FRONT, ...THREE],
    ],
    [
      'a foreword before an odd count',
      under(['## To Begin With', '## Voyage I Ebb', '## Voyage II Flood', '## Voyage III Slack']),
      [FRONT, ...THREE],
    ],
    [
      'a volume of collected works',
      under(['VOLUME IX', 'VOLUME I', 'Chapter 1: Ebb', 'Chapter 2: Flood', 'Chapter 3: Slack']),
      [FRONT, ...THREE],
    ],
    [
      'narratives without chapters',
      under(['FIRST NARRATIVE\n\nChapter 1: Ebb', 'Chapter 2: Flood', 'SECOND NARRATIVE']),
      ['1 Ebb', '2 Flood', '3 SECOND NARRATIVE'],
    ],
    [
      'a list with page numbers',
      `Contents\n\nEbb 1\n\nThe Flood 9\n\nThe Slack 17\n\n${under(['Ebb', 'The Flood', 'The Slack'])}`,
      ['1 Ebb', '2 The Flood', '3 The Slack'],
    ],
    [
      'marks of notes',
      under(['Chapter I¹. Ebb', 'Chapter II[4]. Flood', 'Chapter III. Slack']),
      THREE,
    ],
    [
      'brackets and underscores',
      under(['[Chapter 1] Ebb', 'Chapter_02 Flood', '【第三章】Slack']),
      THREE,
    ],
    [
      'other brackets, and a number in words',
      under(['「第一章」Ebb', 'chapter_two_Flood', 'Chapter 3{1}: Slack']),
      THREE,
    ],
    [
      'a raised link',
      under([
        '## Chapter 1: Ebb',
        '## Chapter 2<sup><a href="#n">1</a></sup>: Flood',
        '## Chapter 3: Slack',
      ]),
      THREE,
    ],
    [
      'a title above a prologue',
      under(['# Salt', '# Prologue', '# Ebb', '# Flood', '# Slack']),
      [FRONT, ...THREE],
    ],
    [
      'parts with epigraphs',
      under([
        '# Out\n\n> All things pass.\n\n## Ebb',
        '## Flood',
        '# Home\n\n> Or not.\n\n## Slack',
      ]),
      THREE,
    ],
    [
      'tales, the first in chapters',
      `${under(['## Ebb\n\n### Chapter 1', '### Chapter 2'])}\n\n${under(['## Flood', '## Slack'], BODY.repeat(3))}`,
      THREE,
    ],
    [
      'tales that only the contents name',
      `Contents\n\nEbb\nFlood\nSlack\n\n${under(['Ebb', 'Flood'], BODY.repeat(3))}\n\n${under(['Slack\n\nChapter 1', 'Chapter 2'])}`,
      THREE,
    ],
    [
      'a heading that ran into a long paragraph',
      under(['Chapter 1: Ebb', `Chapter 2: ${PROSE.join(' ')}`, 'Chapter 3: Slack']),
      ['1 Ebb', '2 Chapter 2', '3 Slack'],
    ],
  ])('follows %s', async (_, text, expected) => {
    expect(outline(await open(text, text.includes('#') ? 'a.md' : 'a.txt'))).toEqual(expected);
  });

  it('shows the chapters that it took, where another reading is nearly as good', async () => {
    const { notices } = await open(
      under(['## Ebb', '## Flood', 'Chapter 1', 'Chapter 2', '## Slack']),
      'a.md',
    );
    expect(notices).toEqual([
      expect.stringMatching(/could also make \d chapters. These were taken: \d "/),
    ]);
  });

  it('takes a title from metadata without fences', async () => {
    const book = await open(
      `Author: A. Writer\nTitle: Salt\n\n${under(['# Ebb', '# Flood'])}`,
      'a.md',
    );
    expect(book).toMatchObject({ title: 'Salt', chapters: CHAPTERS });
  });

  it('names chapters from the navigation, where all have one heading', async () => {
    const pages = ['Ebb', 'Flood'].map((label) => [label, `<h3>Work Text</h3>${HTML_BODY}`]);
    expect((await open(epub(pages), 'a.epub')).chapters).toEqual(CHAPTERS);
  });

  it.each([
    ['Index.md', '---\nscenes:\n  - slack\n  - flood\n  - ebb\n---'],
    ['SUMMARY.md', '# Summary\n\n1. [One](./slack.md)\n2. [[flood|Two]]\n3. ebb.md'],
  ])('orders a folder as its %s does, and warns without one', async (name, index) => {
    const files = { 'ebb.md': BODY, 'flood.md': BODY, 'slack.md': BODY };
    const book = await open(zip({ ...files, [name]: index }), 'a.zip');
    expect([...outline(book), ...book.notices]).toEqual(['1 Slack', '2 Flood', '3 Ebb']);
    expect((await open(zip(files), 'a.zip')).notices).toEqual([
      expect.stringContaining('alphabetical'),
    ]);
  });
});

describe('a PDF', () => {
  const LINES = [0, 1, 2, 3].map((row) => [
    'The tide went out, and it came in again.',
    70,
    600 - 12 * row,
  ]);
  const page = (heading) => [[heading, 70, 700, 16], ...LINES];

  it('drops running heads that name the chapter', async () => {
    const headed = (head) => [[head, 70, 760], ...LINES];
    const book = await open(
      pdf([
        page('Chapter 1: Ebb'),
        headed('2 CHAPTER 1. EBB'),
        page('Chapter 2: Flood'),
        headed('4 CHAPTER 2. FLOOD'),
      ]),
      'a.pdf',
    );
    expect([outline(book), /CHAPTER/.test(textOf(book.chapters))]).toEqual([
      ['1 Ebb', '2 Flood'],
      false,
    ]);
  });

  it('joins a heading’s two lines', async () => {
    const pages = [
      page('Chapter 1: Ebb'),
      [['Chapter 2: Where is the', 70, 718, 16], ...page('Flood?')],
      page('Chapter 3: Slack'),
    ];
    expect(outline(await open(pdf(pages), 'a.pdf'))).toEqual([
      '1 Ebb',
      '2 Where is the Flood?',
      '3 Slack',
    ]);
  });

  const altered = (bytes, alter) =>
    Buffer.from(
      alter(bytes.toString('latin1')).replace(
        /<<\/Length \d+>>\nstream\n([^]*?)\nendstream/g,
        (_, stream) => `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ),
      'latin1',
    );

  it('reads the same on its side', async () => {
    const upright = pdf([page('Chapter 1: Ebb'), page('Chapter 2: Flood')]);
    const turned = altered(upright, (text) =>
      text
        .replaceAll('/MediaBox[0 0 600 800]', '/Rotate 90/MediaBox[0 0 800 600]')
        .replaceAll('>>\nstream\n', '>>\nstream\n0 1 -1 0 800 0 cm\n'),
    );
    expect(await open(turned, 'a.pdf')).toEqual(await open(upright, 'a.pdf'));
  });

  it('reads Chinese in a standard encoding', async () => {
    const text = '潮水退了，她走到渡口，看见哥哥在船上睡着了。';
    const font =
      '/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/FontDescriptor<</FontName/STSong-Light/Flags 6>>/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]';
    const hex = Buffer.from(text, 'utf16le').swap16().toString('hex');
    const bytes = altered(pdf([[['x', 70, 600]]]), (source) =>
      source.replace(/\/Subtype\/Type1.*Encoding/, font).replace('(x)', `<${hex}>`),
    );
    expect(textsOf(await open(bytes, 'a.pdf'))).toEqual([text]);
  });
});

it('reads Word’s text as Word shows it', async () => {
  const capital = `<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>${run('T')}</w:p>`;
  const hidden = (value) =>
    `<w:r><w:rPr><w:vanish ${value}/></w:rPr><w:t xml:space="preserve"> slowly</w:t></w:r>`;
  const body = `${capital}<w:p>${run('ides &amp; cafés turn')}${hidden('')}${run(' at ')}<w:fldSimple w:instr="REF a">${run('noon')}</w:fldSimple><w:r><w:cr/></w:r>${run('and ebb')}${hidden('w:val="0"')}${run('.')}</w:p>`;
  expect(
    textsOf(await open(docx(paragraph('Chapter 1', 'Heading1') + body + WORD_BODY), 'a.docx')),
  ).toEqual([`Tides & cafés turn at noon\nand ebb slowly.\n\n${BODY}`]);
});

it('keeps every word of the story in its own chapter, once, however the chapters are set', async () => {
  const SETTINGS = {
    'a.txt': [(head, text) => `${head}\n\n${text}\n\n`, (head, text) => `${head}\n${text}\n\n`],
    'a.md': [
      (head, text) => `## ${head}\n\n${text}\n\n`,
      (head, text) => `**${head}**\n\n> ${text}\n\n`,
    ],
    'a.html': [
      (head, text) => `<h2>${head}</h2><p><span>${text[0]}</span>${text.slice(1)}</p>`,
      (head, text) => `<p>${head}<br>${text}</p>`,
    ],
    'a.docx': [
      (head, text) => paragraph(head, 'Heading1') + paragraph(text),
      (head, text) =>
        `${paragraph(head)}<w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr>${run(text[0])}</w:p>${paragraph(text.slice(1))}`,
    ],
  };
  const chapter = fc.tuple(fc.constantFrom(...PROSE), fc.constantFrom('', ': Ebb', '[1]'));
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(SETTINGS)),
    fc.nat(1),
    fc.array(chapter, { minLength: 3, maxLength: 6 }),
    async (filename, setting, chapters) => {
      const source = chapters
        .map(([text, name], i) => SETTINGS[filename][setting](`Chapter ${i + 1}${name}`, text))
        .join('');
      const book = await open(filename === 'a.docx' ? docx(source) : source, filename);
      expect(textsOf(book)).toEqual(chapters.map(([text]) => text));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
  const runIn = await open(
    `${under(['Chapter 1: Ebb', 'Chapter 2: Flood'])}\n\nChapter 3: ${BODY}`,
  );
  expect(runIn.chapters[2]).toEqual({ number: 3, title: 'Chapter 3', text: BODY });
});
