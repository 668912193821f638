import iconv from 'iconv-lite';
import { openTextFile } from '../../../src/domain/files/text-file.js';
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
  wrap,
} from './samples.js';

const TEXT = under(['Chapter 1: Ebb', 'Chapter 2: Flood']);

describe('plain text', () => {
  it.each([
    ['UTF-8 with a mark', `\ufeff${TEXT}`],
    ['UTF-16LE', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
    ['UTF-16BE with no mark', iconv.encode(TEXT, 'utf-16be')],
    ['Windows-1252', iconv.encode(TEXT, 'windows-1252')],
    ['terminal colours', TEXT.replace('Chapter 2', '\x1b[32mChapter 2\x1b[0m')],
    ['decomposed accents', TEXT.normalize('NFD')],
    ['carriage returns alone', wrap(TEXT).replaceAll('\n', '\r')],
    ['narrow lines', wrap(TEXT, 45)],
    ['double spacing', wrap(TEXT).replaceAll('\n', '\n\n')],
    ['indents for paragraphs', wrap(TEXT.replace(/\n\n(?!Chapter)/g, '\n    '))],
  ])('reads the same in %s', async (_, content) => {
    expect((await open(content)).chapters).toEqual(CHAPTERS);
  });

  it('opens another language, and advises an LLM reader', async () => {
    const body =
      'Она спустилась к гавани ещё до того, как зажгли фонари, и нашла брата спящим на дне лодки.';
    const book = await open(iconv.encode(under(['Глава 1', 'Глава 2'], body), 'windows-1251'));
    expect(book.chapters.map(({ text }) => text)).toEqual([body, body]);
    expect(book.notices).toEqual([
      expect.stringContaining('windows-1251'),
      expect.stringMatching(/only English.*LLM/),
    ]);
  });
});

it.each(['utf-8', 'windows-1252'])(
  'reads a lone accent in %s, in a short text or at the end of a long one',
  async (encoding) => {
    for (const repeats of [1, 9_000]) {
      const text = `${'It was the end of the day, and she had not been there. '.repeat(repeats)}Zoë said so.`;
      expect(
        (await openTextFile({ filename: 'a', bytes: iconv.encode(text, encoding) })).text,
      ).toBe(text);
    }
  },
);

describe('Markdown', () => {
  it.each([
    ['front matter', `---\ntitle: "The Salt Road"\n---\n\n${under(['# Ebb', '# Flood'])}`],
    [
      'a title above the chapters',
      `# The Salt Road\n\n${wrap(under(['## Ebb', '## Flood {#two}']))}`,
    ],
    ['a title at their level', `# The Salt Road\n\nby A. Writer\n\n${under(['# Ebb', '# Flood'])}`],
    ['underlined headings', `The Salt Road\n===\n\n${under(['Ebb\n---', 'Flood\n---'])}`],
    ['bold lines', `**The Salt Road**\n\n${under(['**Chapter 1: Ebb**', '**Chapter 2: Flood**'])}`],
    [
      'a list of links',
      `# The Salt Road\n\n- [Ebb](#ebb)\n- [Flood](#flood)\n\n${under(['## Ebb', '---\n\n## Flood'])}`,
    ],
    ['no blank lines', `# The Salt Road\n${under(['## Ebb', '## Flood']).replace(/\n+/g, '\n')}`],
  ])('is read with %s', async (_, content) => {
    expect(await open(content, 'book.md')).toEqual({
      title: 'The Salt Road',
      chapters: CHAPTERS,
      notices: [],
    });
  });

  it('loses its marks and comments, and keeps what is text', async () => {
    const { chapters } = await open(
      'She *ran* to [the quay](q.md).<!-- fix -->\n\n\t<Wait> said the gull.\n\n- No, she said.',
      'book.md',
    );
    expect(chapters[0].text).toBe(
      'She ran to the quay.\n\n<Wait> said the gull.\n\n- No, she said.',
    );
  });

  it('tells parts above the chapters from sections within them', async () => {
    const parts = under(['# Winter\n\n## Ebb', '## Flood', '# Spring\n\n## Slack']);
    const sections = under(['# Ebb\n\n## 1', '## 2', '# Flood\n\n## 1', '## 2']);
    expect(outline(await open(parts, 'book.md'))).toEqual(['1 Ebb', '2 Flood', '3 Slack']);
    expect(outline(await open(sections, 'book.md'))).toEqual(['1 Ebb', '2 Flood']);
  });
});

describe('HTML', () => {
  it('gives only the words of the story, whatever the file is called', async () => {
    const body = HTML_BODY.replace(
      'harbour',
      '<i>har</i>bour<span class="pagenum">[12]</span>',
    ).replace('é', '&eacute;');
    const html = `<!DOCTYPE html><title>The Salt Road</title><style>p{}</style><nav>Home</nav>
      <h2>Chapter 1<br>Ebb</h2>${body}<script>alert("Chapter 7")</script><hr><h2>Chapter 2</h2><h3>Flood</h3>${body}`;
    expect(await open(html)).toEqual({ title: 'The Salt Road', chapters: CHAPTERS, notices: [] });
  });

  it('takes two line breaks as a paragraph, and one as meant', async () => {
    const { chapters } = await open(
      'She sang.<br><br>Out goes the tide,<br>in comes the sea.',
      'book.html',
    );
    expect(chapters[0].text).toBe('She sang.\n\nOut goes the tide,\nin comes the sea.');
  });
});

describe.each([2, 3])('EPUB %i', (version) => {
  it.each([
    ['headings', (name) => `<h1>${name}</h1>`],
    ['styled paragraphs', (name) => `<p class="head">${name}</p>`],
    ['pictures', () => '<img src="head.png"/>'],
  ])('is read where chapters are headed by %s', async (_, head) => {
    const pages = ['Ebb', 'Flood'].map((name) => [name, head(name) + HTML_BODY]);
    const book = await open(
      epub([['Cover', '<img src="cover.png"/>'], ...pages], { version }),
      'book.epub',
    );
    expect(book).toEqual({ title: 'Salt & Road', chapters: CHAPTERS, notices: [] });
  });
});

describe('DOCX', () => {
  it.each([
    ['heading styles', (name) => paragraph(name, 'Heading1')],
    ["the author's own style", (name) => paragraph(name, 'ChapterTitle')],
    [
      'plain paragraphs',
      (name, number) => paragraph(`Chapter ${number}`) + paragraph('') + paragraph(name),
    ],
  ])('is read where chapters are headed by %s', async (_, head) => {
    const body =
      paragraph('The Salt Road', 'Title') +
      paragraph('Ebb 1', 'TOC1') +
      head('Ebb', 1) +
      WORD_BODY +
      head('Flood', 2) +
      WORD_BODY;
    expect(await open(docx(body), 'book.docx')).toEqual({
      title: 'The Salt Road',
      chapters: CHAPTERS,
      notices: [],
    });
  });

  it('has its tracked changes accepted and its comments left out', async () => {
    const body = `<w:p>${run('Mara ')}<w:del><w:r><w:delText>hated</w:delText></w:r></w:del><w:ins>${run('forgave')}</w:ins>${run(' him.')}
      <w:moveFrom>${run(' Gone.')}</w:moveFrom><w:r><w:commentReference w:id="1"/></w:r></w:p>`;
    const comments = `<w:comment w:id="1">${paragraph('Too soon?')}</w:comment>`;
    expect((await open(docx(body, { comments }), 'book.docx')).chapters[0].text).toBe(
      'Mara forgave him.',
    );
  });
});

describe('PDF', () => {
  const prose = PROSE.map((text) => text.replace(/[“”]/g, '"').replace('’', "'"));
  const lines = prose.flatMap((text) => wrap(`  ${text}`, 50).split('\n'));
  const typeset = (texts) =>
    texts.map((text, i) => [text.trim(), text.startsWith(' ') ? 84 : 72, 680 - 12 * i]);

  it('loses its running heads and page numbers, and has paragraphs joined across pages', async () => {
    const pages = ['Ebb', 'Flood']
      .flatMap((name) => [
        [[name, 72, 710, 16], ...typeset(lines.slice(0, 7))],
        typeset(lines.slice(7)),
      ])
      .map((page, i) => [
        [i % 2 ? 'A. Writer' : 'The Salt Road', 72, 770],
        ...page,
        [`${i + 11}`, 300, 40],
      ]);
    const { chapters } = await open(pdf(pages), 'book.pdf');
    expect(chapters).toEqual(CHAPTERS.map((chapter) => ({ ...chapter, text: prose.join('\n\n') })));
  });

  it("drops the typesetter's hyphens and keeps the author's", async () => {
    const page = typeset([
      'The harbour was half-lit, and the old har-',
      'bour master, who was himself only half-',
      'lit, slept.',
    ]);
    const { chapters } = await open(pdf([page]), 'book.pdf');
    expect(chapters[0].text).toBe(
      'The harbour was half-lit, and the old harbour master, who was himself only half-lit, slept.',
    );
  });
});

it('reads an EPUB whose fonts alone are encrypted', async () => {
  const extra = {
    'META-INF/encryption.xml': '<encryption><CipherReference URI="book/serif.otf"/></encryption>',
  };
  expect((await open(epub([['', HTML_BODY]], { extra }), 'book.epub')).chapters[0].text).toBe(BODY);
});
